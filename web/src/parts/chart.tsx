import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language } from "../engine/channel";
import type { ChartView } from "../engine/protocol";

const HEIGHT = 230;
const MARGIN = { left: 34, right: 16, top: 8, bottom: 22 };
/** Lines differ in their dashes as well as in colour. */
const DASHES = ["", "7 4", "2 4", "10 4 2 4", "4 4", "14 5", "2 3 2 8", "8 3 2 3 2 3"];

const CROSS = "m-3.5 -3.5l7 7m0 -7l-7 7";

interface Axis {
  ticks: number[];
  place(value: number): number;
}

/** Values that differ by less than this would get ticks that read alike. */
const FLAT = 0.01;

/** The least and the greatest value. One point or a flat line gets room on both sides, but none below a count of 0. */
function extent(values: number[]): [number, number] {
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  if (high - low >= FLAT) return [low, high];
  const middle = Math.round(low);
  return middle === 0 && low >= 0 ? [0, 1] : [middle - 1, middle + 1];
}

/** Round ticks for these values, drawn from pixel `from` to pixel `to`. */
function axis(values: number[], from: number, to: number, isWhole: boolean): Axis {
  const [low, high] = extent(values);
  const rough = Math.max((high - low) / 6, isWhole || low >= 10 ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = isWhole ? [low, high] : [Math.floor(low / step) * step, Math.ceil(high / step) * step];
  const ticks: number[] = [];
  for (let at = Math.ceil(first / step - 1e-9); at <= last / step + 1e-9; at++) ticks.push(at * step + 0);
  return { ticks, place: (value) => from + ((value - first) / (last - first)) * (to - from) };
}

function useWidth(): [{ current: HTMLElement | null }, number] {
  const element = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(300);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setWidth(entry.contentRect.width));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, width];
}

export function Chart({ chart }: { chart: ChartView }): JSX.Element | null {
  const [figure, width] = useWidth();
  const points = chart.lines.flatMap((line) => line.points);
  if (points.length === 0) return null;
  const heights = [...points.map(([, y]) => y), ...(chart.fromZero ? [0] : [])];
  const bottom = HEIGHT - MARGIN.bottom;
  const across = axis(
    points.map(([x]) => x),
    MARGIN.left,
    width - MARGIN.right,
    true,
  );
  const up = axis(heights, bottom, MARGIN.top, false);
  const number = (value: number): string => value.toLocaleString(language.value, { maximumFractionDigits: 3 });
  const path = (line: [number, number][]): string =>
    `M${line.map(([x, y]) => `${across.place(x).toFixed(1)} ${up.place(y).toFixed(1)}`).join("L")}`;
  const dashes = (colour: number): string | undefined => DASHES[colour % DASHES.length] || undefined;

  return (
    <figure class="chart" ref={figure}>
      <figcaption>{chart.title}</figcaption>
      <p class="aside">{chart.up}</p>
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} height={HEIGHT} role="img" aria-label={chart.title}>
        {up.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${up.place(tick)})`}>
            <line class="grid" x1={MARGIN.left} x2={width - MARGIN.right} />
            <text x={MARGIN.left - 6} y={4} text-anchor="end">
              {number(tick)}
            </text>
          </g>
        ))}
        {across.ticks.map((tick) => (
          <text key={tick} x={across.place(tick)} y={HEIGHT - 5} text-anchor="middle">
            {number(tick)}
          </text>
        ))}
        {chart.lines.map((line) => (
          <g key={line.label} class={`line-${line.colour % DASHES.length}`}>
            {line.filled && <path class="area" d={`${path(line.points)}V${bottom}H${MARGIN.left}Z`} />}
            <path class="line" d={path(line.points)} stroke-dasharray={dashes(line.colour)} />
            {line.points.length === 1 && <path class="dot" d={`${path(line.points)}h0`} />}
            {line.marks.map((point, at) => (
              <path key={at} class="mark" d={path([point]) + CROSS} />
            ))}
          </g>
        ))}
      </svg>
      <p class="aside across">{chart.across}</p>
      <ul class="legend">
        {chart.lines.map((line) => (
          <li key={line.label}>
            <svg class={`line-${line.colour % DASHES.length}`} viewBox="0 0 30 10" aria-hidden="true">
              <path class="line" d="M1 5H29" stroke-dasharray={dashes(line.colour)} />
            </svg>
            {line.label}
          </li>
        ))}
        {chart.lines.some((line) => line.marks.length > 0) && (
          <li>
            <svg viewBox="0 0 30 10" aria-hidden="true">
              <path class="mark" d={`M24 5${CROSS}`} />
            </svg>
            {chart.markKey}
          </li>
        )}
      </ul>
    </figure>
  );
}
