// What has been tapped in a turn and is not in the record: part of a roll, or a move that is chosen but not made.
// docs/phone.md tells how taps are read.

import type { GameView } from "../../engine/protocol";
import * as local from "../../store/local";
import type { Choice } from "../../table/chooser";
import { areSame, without } from "../../table/faces";

const VERSION = 1;
const PREFIX = "turn.";
/** Undo knows the order in which the dice were tapped for so many rolls back. */
const REMEMBERED_ROLLS = 12;

export interface Draft {
  /** The point of the game that it belongs to. */
  place: string;
  /** How many entries the game had at the latest tap. Any more are repairs, which Undo takes first. */
  entries: number;
  /** The keys that were tapped for the roll that is due or showing, in order. */
  taps: number[];
  /** Whether the taps are all the dice, and not just the new ones. */
  isAll: boolean;
  /** Whether the player has asked to enter all the dice after every hold. */
  prefersAll: boolean;
  choice: Choice | null;
  /** Whether a hint or a reason has told the best move. */
  isHinted: boolean;
  /** Whether the page's own dice are yet to be seen. */
  isInCup: boolean;
  /** The taps of earlier rolls, the latest last. */
  earlier: number[][];
  /** Part of a roll that a repair has taken the turn from, for when that repair is undone. */
  interrupted: Pick<Draft, "place" | "entries" | "taps" | "isAll"> | null;
}

/** A roll that is being entered: the dice that were held for it, and how many there are in all. */
export interface Roll {
  held: number[];
  count: number;
}

export const NO_DRAFT: Draft = {
  place: "",
  entries: 0,
  taps: [],
  isAll: false,
  prefersAll: false,
  choice: null,
  isHinted: false,
  isInCup: false,
  earlier: [],
  interrupted: null,
};

export function placeOf({ turn }: GameView): string {
  return turn ? `${turn.seat} ${turn.dice.join("")} ${turn.rollsLeft}` : "";
}

/** The roll that the keypad is for: the one that is due, or the one showing if nothing has been entered since. */
export function rollOf({ turn, thrown, players, sheet }: GameView): Roll | null {
  if (!turn || thrown || players[turn.seat]?.computer) return null;
  const held = turn.rollsLeft === null ? turn.dice : turn.heldBefore;
  return held && { held, count: sheet.dice };
}

/** What is left of an interrupted roll, now that the game has moved on from `old`, or back. */
function interruptedAt(game: GameView, { place, entries, taps, isAll, interrupted }: Draft): Draft["interrupted"] {
  const wasPartRoll = place.endsWith(" null") && taps.length > 0;
  if (wasPartRoll && game.entries > entries) return { place, entries: game.entries - 1, taps, isAll };
  return interrupted && game.entries >= interrupted.entries ? interrupted : null;
}

/** The draft for a game that has moved on from `old`, or back. */
export function freshDraft(game: GameView, old: Draft, isInCup: boolean): Draft {
  const [roll, dice] = [rollOf(game), game.turn?.dice ?? []];
  const earlier = [...old.earlier, old.taps].filter((taps) => taps.length > 0).slice(-REMEMBERED_ROLLS);
  const rolled = roll ? without(dice, roll.held) : [];
  const recalled = earlier.findLast((each) => areSame(each, rolled) || areSame(each, dice));
  const taps = rolled.length > 0 ? (recalled ?? rolled) : [];
  const isAll = taps.length > 0 ? taps.length > rolled.length : old.prefersAll;
  const interrupted = interruptedAt(game, old);
  const isResumed = interrupted?.place === placeOf(game) && interrupted.entries === game.entries;
  return {
    ...old,
    place: placeOf(game),
    entries: game.entries,
    taps,
    isAll,
    choice: null,
    isHinted: false,
    isInCup,
    earlier,
    interrupted,
    ...(isResumed && { ...interrupted, interrupted: null }),
  };
}

/** All the dice on the table, once the taps tell them. */
export function diceOf({ taps, isAll }: Draft, { held, count }: Roll): number[] | null {
  const dice = isAll ? taps : [...held, ...taps].slice(0, count);
  return dice.length === count ? dice : null;
}

/** The taps after the last new die. They count only if they go on to make up all the dice. */
export function surplusOf({ taps, isAll }: Draft, { held, count }: Roll): number[] {
  return isAll ? [] : taps.slice(count - held.length);
}

/** How many more taps would make up all the dice, if those for the new dice may as well be the start of that. */
export function tapsToAll(draft: Draft, roll: Roll): number {
  const mayBeHeld = !draft.isAll && diceOf(draft, roll) !== null && draft.taps.some((face) => roll.held.includes(face));
  return mayBeHeld ? roll.count - draft.taps.length : 0;
}

/** Whether the taps may be all the dice, or the new ones and a slip, so that the player has to say which. */
export function isInDoubt(draft: Draft, roll: Roll): boolean {
  return surplusOf(draft, roll).length > 0 && draft.taps.length === roll.count;
}

/** `null` if the die can be no part of the roll. */
export function withTap(draft: Draft, roll: Roll, face: number): Draft | null {
  const tapped = { ...draft, taps: [...draft.taps, face] };
  const due = roll.count - roll.held.length;
  if (without(tapped.taps, roll.held).length > due) return null;
  if (!isInDoubt(tapped, roll)) return tapped;
  const surplus = surplusOf(tapped, roll);
  const maySlip = surplus.length === 1 || surplus.every((each) => each === tapped.taps[due - 1]);
  return { ...tapped, isAll: !maySlip || areSame(surplus, roll.held) };
}

export function withoutLastTap(draft: Draft): Draft {
  const taps = draft.taps.slice(0, -1);
  return { ...draft, taps, isAll: taps.length > 0 ? draft.isAll : draft.prefersAll };
}

export function readDraft(id: string): Draft {
  const stored = { ...NO_DRAFT, ...local.readVersion(PREFIX + id, VERSION) };
  return [stored.taps, stored.earlier].every(Array.isArray) ? stored : NO_DRAFT;
}

/** A game that is over has no draft. */
export function writeDraft(id: string, draft: Draft): void {
  if (draft.place) local.write(PREFIX + id, JSON.stringify({ ...draft, version: VERSION }));
  else local.remove(PREFIX + id);
}

export function removeDraftsUnless(isKept: (id: string) => boolean): void {
  for (const key of local.keys()) if (key.startsWith(PREFIX) && !isKept(key.slice(PREFIX.length))) local.remove(key);
}
