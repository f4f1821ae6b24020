import { useEffect, useRef } from 'preact/hooks';
import type { ChartProps } from './plot.ts';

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
