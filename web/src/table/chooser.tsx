// Choosing a move with a whole roll on the table. A tap on a die or a box only chooses; the large button makes the move.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CounselView, Move } from "../engine/protocol";
import { t } from "../words";
import { Tray } from "./dice";
import { areSame, marks } from "./faces";

/** A box, with what the dice earn there. */
export interface BoxChoice {
  id: string;
  name: string;
  points: number;
}

/** For each die whether it is held, or else a box. */
export type Choice = boolean[] | BoxChoice;

export interface Selection {
  held: boolean[];
  box?: BoxChoice;
  /** What the large button does; absent while there is nothing to do but tap a box. */
  move?: Move;
  /** Whether the player has chosen something other than the advice. */
  isOwn: boolean;
  toggle(at: number): void;
  choose(choice: Choice): void;
}

function isSameMove(one: Move | undefined, other: Move | undefined): boolean {
  if (one?.kind === "keep") return other?.kind === "keep" && areSame(one.dice, other.dice);
  return one?.kind === "write" && other?.kind === "write" && one.id === other.id;
}

/** The advice, until the player chooses something else. */
export function selectionOf(
  dice: number[],
  canRoll: boolean,
  counsel: CounselView | null,
  [choice, choose]: [Choice | null, (choice: Choice) => void],
): Selection {
  const best = counsel?.options[0]?.move;
  const box = choice && !Array.isArray(choice) ? choice : undefined;
  const held = Array.isArray(choice) ? choice : marks(dice, !box && best?.kind === "keep" ? best.dice : []);
  const holding = dice.filter((_, at) => held[at]);
  const keep: Move | undefined = canRoll && holding.length < dice.length ? { kind: "keep", dice: holding } : undefined;
  const own: Move | undefined = box ? { kind: "write", id: box.id } : keep;
  const isOwn = choice !== null && !isSameMove(own, best);
  return {
    held,
    box,
    move: best && !isOwn ? best : own,
    isOwn,
    toggle: (at) => choose(held.with(at, !held[at])),
    choose,
  };
}

export function useSelection(dice: number[], canRoll: boolean, counsel: CounselView | null): Selection {
  return selectionOf(dice, canRoll, counsel, useState<Choice | null>(null));
}

interface MoveProps {
  counsel: CounselView | null;
  selection: Selection;
  /** Whether the advice is about to come, so that the large button has nothing to say yet. */
  waits?: boolean;
  onMove(move: Move): void;
}

function Words({ selection: { move, box, held, isOwn }, counsel }: MoveProps): JSX.Element {
  if (counsel && !isOwn) return <>{counsel.sentences[0]}</>;
  const option = counsel?.options.find((each) => isSameMove(each.move, move));
  const roll = option?.label ?? t(held.includes(true) ? "page-roll-rest" : "page-roll-all");
  return (
    <span>
      {box ? t("page-cell-write", { points: box.points, box: box.name }) || box.name : roll}{" "}
      {option && <small>{option.cost ? t("page-costs", { cost: option.cost }) : t("page-best")}</small>}
    </span>
  );
}

/** The large button, or what stands in its place while there is no move to make. */
export function MoveButton(props: MoveProps): JSX.Element {
  const { counsel, selection, waits, onMove } = props;
  const { move, isOwn } = selection;
  if (waits || !move) return <p class="placeholder">{t(waits ? "page-working" : "page-tap-box")}</p>;
  return (
    <button type="button" class={counsel && !isOwn ? "primary" : "primary own"} onClick={() => onMove(move)}>
      <Words {...props} />
    </button>
  );
}

interface Props extends MoveProps {
  dice: number[];
  canRoll: boolean;
  /** Buttons beside the large one. */
  children?: ComponentChildren;
}

export function Chooser({ dice, canRoll, children, ...move }: Props): JSX.Element {
  return (
    <>
      <Tray dice={dice} held={move.selection.held} onToggle={canRoll ? move.selection.toggle : undefined} />
      <div class="actions">
        <MoveButton {...move} />
        {children}
      </div>
    </>
  );
}
