// What a box's cell can be.

import type { JSX, RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CounselView, RowView } from "../engine/protocol";
import { t } from "../words";

interface FilledProps {
  name: string;
  row: RowView;
  /** `null` where they are not known. */
  points: number | null;
  /** Whether it is the box that was written last. */
  isLatest?: boolean;
  onTap?(): void;
}

/** Scrolls a cell into view when it becomes one that must be seen. */
function useInView(isWanted: boolean | undefined): RefObject<HTMLButtonElement | null> {
  const cell = useRef<HTMLButtonElement>(null);
  useEffect(() => void (isWanted && cell.current?.scrollIntoView({ block: "nearest" })), [isWanted]);
  return cell;
}

export function FilledCell({ name, row, points, isLatest, onTap }: FilledProps): JSX.Element {
  const cell = useInView(isLatest);
  const shown = points ?? "✓";
  if (!onTap) return <>{shown}</>;
  const label = t("page-cell-correct", { name, box: row.name, points: shown });
  return (
    <button
      ref={cell}
      type="button"
      class={isLatest ? "cell latest" : "cell"}
      aria-label={label || row.name}
      onClick={onTap}
    >
      {shown}
    </button>
  );
}

interface OpenProps {
  row: RowView;
  /** What the dice earn there; `null` with no dice. */
  points: number | null;
  counsel: CounselView | null;
  /** Whether the large button would write it. Absent where a tap does something else than choose it. */
  isChosen?: boolean;
  onTap(): void;
}

/** A box that can be written now, with its points in pencil and what it would cost. */
export function OpenCell({ row, points, counsel, isChosen, onTap }: OpenProps): JSX.Element {
  const option = counsel?.options.find(({ move }) => move.kind === "write" && move.id === row.id);
  const isBest = option?.cost === null;
  const box = row.name;
  const cell = useInView(isChosen || (option !== undefined && option === counsel?.options[0]));
  const look = `cell open${isBest ? " best" : ""}${isChosen ? " chosen" : ""}`;
  let label: string;
  if (points === null) label = t("page-cell-enter", { box });
  else if (option?.cost) label = t("page-cell-costs", { points, box, cost: option.cost });
  else label = t(isBest ? "page-cell-best" : "page-cell-write", { points, box });
  return (
    <button ref={cell} type="button" class={look} aria-pressed={isChosen} onClick={onTap}>
      <span class="unseen">{label || box}</span>
      <span class={points === 0 ? "points nothing" : "points"} aria-hidden="true">
        {points}
      </span>
      {option && (
        <span class="cost" aria-hidden="true">
          {option.cost ? withMinus(option.cost) : "★"}
        </span>
      )}
    </button>
  );
}

/** A cost such as `<0.01` has a sign of its own. */
export function withMinus(cost: string): string {
  return /^\d/.test(cost) ? `−${cost}` : cost;
}
