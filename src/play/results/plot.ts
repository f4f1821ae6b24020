import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';

export interface ChartProps {
  label: string;
  x: number[];
  /** The first series is drawn filled, and a second as a stepped line over it. Null leaves a gap. */
  series: (number | null)[][];
  /** Draws the second series in the same way as the first, because it is a rival's and not the best so far. */
  compares?: boolean;
  formatX(value: number): string;
  formatY(value: number): string;
  /** Puts the ticks of the x axis on whole numbers only. */
  wholeX?: boolean;
  /** Starts the y axis at zero, so that small changes look small. */
  fromZero?: boolean;
}

const WHOLE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];

function draw(
  host: HTMLElement,
  { x, series, formatX, formatY, wholeX, fromZero, compares }: ChartProps,
): uPlot {
  const style = getComputedStyle(host);
  const em = Number.parseFloat(style.fontSize);
  const [accent, gold] = ['--accent', '--gold'].map((name) => style.getPropertyValue(name));
  const axis = (format: (value: number) => string, size: number, space: number): uPlot.Axis => ({
    stroke: style.color,
    font: `${Math.round(em * 0.75)}px ${style.fontFamily}`,
    size: size * em,
    space: space * em,
    grid: { stroke: '#ffffff14', width: 1 },
    ticks: { show: false },
    values: (_, ticks) => ticks.map(format),
  });
  const widestY = Math.max(...series.flat().map((value) => formatY(value ?? 0).length));
  const points = { show: wholeX && x.length < 60, size: em / 2.5 };
  // uPlot takes a line's width in CSS pixels, but its dashes in the display's.
  const dash = [em / 2, em / 4].map((length) => length * devicePixelRatio);
  const lines: uPlot.Series[] = [
    {
      stroke: accent,
      fill: `${accent}2a`,
      width: em / 8,
      points,
    },
    compares
      ? { stroke: gold, width: em / 8, dash, points }
      : { stroke: gold, width: em / 10, paths: uPlot.paths.stepped?.({ align: 1 }), points: { show: false } },
  ];
  return new uPlot(
    {
      width: host.clientWidth,
      height: host.clientHeight,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false },
        y: fromZero ? { range: (_, __, most) => [0, Math.max(1, most * 1.1)] } : {},
      },
      axes: [
        { ...axis(formatX, 1.6, 4), ...(wholeX && { incrs: WHOLE_STEPS }) },
        axis(formatY, 1 + widestY * 0.5, 1.6),
      ],
      series: [{}, ...lines.slice(0, series.length)],
    },
    [x, ...series],
    host,
  );
}

/** Keeps a chart that fills `host`, and returns what removes it. */
export function plot(host: HTMLElement, props: ChartProps): () => void {
  let chart: uPlot | undefined;
  // The chart is drawn anew, because its text and lines scale with the window too.
  const observer = new ResizeObserver(() => {
    chart?.destroy();
    chart = draw(host, props);
  });
  observer.observe(host);
  return () => {
    observer.disconnect();
    chart?.destroy();
  };
}
