// Choosing a move with a whole roll on the table.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CounselView, Move } from "../engine/protocol";
import { t } from "../words";
import { marks, Tray } from "./dice";

export interface Selection {
  held: boolean[];
  /** What the large button does; absent while there is nothing to do but tap a box. */
  move?: Move;
  /** Whether the player has changed the dice to hold. */
  isOwn: boolean;
  toggle(at: number): void;
}

/** The dice to hold: those of the advice, until the player taps others. */
export function useSelection(dice: number[], canRoll: boolean, counsel: CounselView | null): Selection {
  const [own, setOwn] = useState<boolean[] | null>(null);
  const best = counsel?.options[0]?.move;
  const advised = marks(dice, best?.kind === "keep" ? best.dice : []);
  const held = own ?? advised;
  const holding = dice.filter((_, at) => held[at]);
  const isOwn = own !== null && String(holding) !== String(dice.filter((_, at) => advised[at]));
  const keep: Move | undefined = canRoll && holding.length < dice.length ? { kind: "keep", dice: holding } : undefined;
  return {
    held,
    move: best && !isOwn ? best : keep,
    isOwn,
    toggle: (at) => setOwn(held.with(at, !held[at])),
  };
}

interface Props {
  dice: number[];
  canRoll: boolean;
  thrown?: boolean;
  counsel: CounselView | null;
  selection: Selection;
  /** Whether the advice is about to come, so that the large button has nothing to say yet. */
  waits?: boolean;
  onMove(move: Move): void;
  /** Buttons beside the large one. */
  children?: ComponentChildren;
}

function Words({ move, counsel }: { move: Move; counsel: CounselView | null }): JSX.Element {
  if (counsel && move === counsel.options[0]?.move) return <>{counsel.sentences[0]}</>;
  const held = move.kind === "keep" ? move.dice : [];
  const option = counsel?.options.find((each) => each.move.kind === "keep" && String(each.move.dice) === String(held));
  if (!option) return <>{t(held.length > 0 ? "page-roll-rest" : "page-roll-all")}</>;
  return (
    <span>
      {option.label} <small>{option.cost ? t("page-costs", { cost: option.cost }) : t("page-best")}</small>
    </span>
  );
}

export function Chooser({ dice, canRoll, thrown, counsel, selection, waits, onMove, children }: Props): JSX.Element {
  const { held, move, toggle, isOwn } = selection;
  return (
    <>
      <Tray dice={dice} held={held} thrown={thrown} onToggle={canRoll ? toggle : undefined} />
      <div class="actions">
        {waits ? (
          <p class="placeholder">
            <span class="late">{t("page-working")}</span>
          </p>
        ) : move ? (
          <button type="button" class={counsel && !isOwn ? "primary" : "primary own"} onClick={() => onMove(move)}>
            <Words move={move} counsel={counsel} />
          </button>
        ) : (
          <p class="placeholder">{t("page-tap-box")}</p>
        )}
        {children}
      </div>
    </>
  );
}
