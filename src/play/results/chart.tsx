import { useEffect, useRef } from 'preact/hooks';

export interface ChartProps {
  label: string;
  x: number[];
  /** The first is filled, and a second is a stepped line over it. */
  series: number[][];
  formatX(value: number): string;
  formatY(value: number): string;
  /** For an x that counts something. */
  wholeX?: boolean;
  /** For a y whose small changes should look small. */
  fromZero?: boolean;
}

/** The chart library loads when a chart is first shown. */
export function Chart(props: ChartProps) {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const drawing = import('./plot.ts')
      .then(({ plot }) => host.current && plot(host.current, props))
      .catch(() => null);
    return () => void drawing.then((remove) => remove?.());
  }, [props]);
  return (
    <figure class="chart">
      <figcaption>{props.label}</figcaption>
      <div ref={host} role="img" aria-label={props.label} />
    </figure>
  );
}
