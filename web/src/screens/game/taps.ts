// What the keypad, the dice and Undo do to a game.

import type { GameView, Order } from "../../engine/protocol";
import { type Choice, type Selection, selectionOf } from "../../table/chooser";
import { areSame } from "../../table/faces";
import { type Draft, diceOf, type Roll, rollOf, surplusOf, withoutLastTap, withTap } from "./draft";
import type { Change, Table } from "./table";

/** Brings the record into line with these taps. */
function entering({ turn }: GameView, roll: Roll, draft: Draft): Change {
  const [noted, dice] = [turn && turn.rollsLeft !== null ? turn.dice : null, diceOf(draft, roll)];
  if (areSame(noted ?? [], dice ?? [])) return { draft };
  const orders: Order[] = noted ? [{ kind: "undo" }] : [];
  if (dice) orders.push({ kind: "dice", dice });
  return { orders, draft: { ...draft, choice: null, isHinted: false } };
}

export function tapDie(game: GameView, draft: Draft, face: number): Change {
  const roll = rollOf(game);
  const tapped = roll && withTap(draft, roll, face);
  if (!roll || !tapped)
    return { remark: { kind: roll && game.turn?.rollsLeft === null ? "not-held" : "uncounted", face } };
  return entering(game, roll, tapped);
}

/** Reads the taps as all the dice, or as the new ones and drops the rest. With `always`, after later holds too. */
export function readAs(game: GameView, draft: Draft, isAll: boolean, always = false): Change {
  const roll = rollOf(game);
  if (!roll) return {};
  const taps = isAll ? draft.taps : draft.taps.slice(0, roll.count - roll.held.length);
  return entering(game, roll, { ...draft, taps, isAll, prefersAll: always ? isAll : draft.prefersAll });
}

export function takeBackDie(game: GameView, draft: Draft): Change {
  const [roll, face] = [rollOf(game), draft.taps.at(-1)];
  if (!roll || face === undefined) return {};
  const kind = surplusOf(draft, roll).length > 0 ? "surplus-undone" : "die-undone";
  return { ...entering(game, roll, withoutLastTap(draft)), remark: { kind, face } };
}

export function canUndo(game: GameView, draft: Draft): boolean {
  return game.canUndo || draft.choice !== null || draft.taps.length > 0;
}

/** Takes back the last thing: a choice, a die, or an entry of the record. */
export function undo(game: GameView, draft: Draft): Change {
  const isLatest = game.entries <= draft.entries;
  if (isLatest && draft.choice) return { draft: { ...draft, choice: null }, remark: { kind: "choice-undone" } };
  if (isLatest && draft.taps.length > 0 && rollOf(game)) return takeBackDie(game, draft);
  return game.canUndo ? { orders: [{ kind: "undo" }] } : {};
}

/** The move that is chosen, while a person has dice to decide on. */
export function selectionAt(table: Table, { turn, players, sheet }: GameView): Selection | null {
  if (!turn || turn.rollsLeft === null || players[turn.seat]?.computer || table.isAhead.value) return null;
  const choose = (choice: Choice): void => table.change((_, draft) => ({ draft: { ...draft, choice } }));
  let { choice } = table.draft.value;
  if (choice && !Array.isArray(choice)) {
    // A repair may have filled the box since, or changed what it earns.
    const { id } = choice;
    const [row, points] = [sheet.rows.find((each) => each.id === id), turn.boxes[id]];
    choice = row && typeof points === "number" ? { id, name: row.name, points } : null;
  }
  return selectionOf(turn.dice, turn.rollsLeft > 0, table.counsel.value, [choice, choose]);
}
