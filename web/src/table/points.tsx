import type { JSX } from "preact";
import { t } from "../words";

interface Props {
  points: number[];
  current?: number | null;
  label?: string;
  onPick(points: number): void;
}

/** A key for each number that a box can hold, so that nothing is typed and nothing impossible can be. */
export function PointsPad({ points, current, label = t("page-choose-points"), onPick }: Props): JSX.Element {
  return (
    <fieldset class="points-pad">
      <legend>{label}</legend>
      <div>
        {points.map((each) => (
          <button key={each} type="button" aria-current={each === current} onClick={() => onPick(each)}>
            {each}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** 0 to `most`. */
export function upTo(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, at) => at);
}
