// The dice on the felt, and the keys that enter them.

import type { JSX } from "preact";
import { Die, FACES } from "../parts/die";
import { t } from "../words";
import { useKeys } from "./keys";

export { marks } from "./faces";

interface KeypadProps {
  /** Whether no die is due. The keys stay where they are, so that a tap too many can hit nothing else. */
  isIdle?: boolean;
  onAdd(face: number): void;
}

/** A key for each face. */
export function Keypad({ isIdle, onAdd }: KeypadProps): JSX.Element {
  useKeys((key) => {
    if (!FACES.includes(Number(key))) return false;
    onAdd(Number(key));
    return true;
  });
  return (
    <div class={isIdle ? "keypad idle" : "keypad"} tabIndex={-1} data-repeats>
      {FACES.map((face) => (
        <button
          key={face}
          type="button"
          data-face={face}
          aria-label={t("page-die-add", { face }) || `${face}`}
          onClick={() => onAdd(face)}
        >
          <Die face={face} />
        </button>
      ))}
    </div>
  );
}

function Shown({ face, isHeld }: { face: number; isHeld?: boolean }): JSX.Element {
  return (
    <span class={isHeld ? "slot held" : "slot"} role="img" aria-label={t("page-die", { face }) || `${face}`}>
      <Die face={face} />
    </span>
  );
}

interface PartProps {
  /** How many dice a roll has. */
  count: number;
  held: number[];
  tapped: number[];
  /** Absent where a tapped die is only to be seen. */
  onRemove?(at: number): void;
}

/** The roll so far, with a place for each die to come. */
export function PartRoll({ count, held, tapped, onRemove }: PartProps): JSX.Element {
  const empty = Array.from({ length: Math.max(0, count - held.length - tapped.length) });
  const entered = (face: number, at: number): JSX.Element =>
    onRemove ? (
      <button
        key={at}
        type="button"
        class="slot"
        aria-label={t("page-die-remove", { face }) || `${face}`}
        onClick={() => onRemove(at)}
      >
        <Die face={face} />
      </button>
    ) : (
      <Shown key={at} face={face} />
    );
  return (
    <div class="tray">
      {held.map((face, at) => (
        <Shown key={`held ${at}`} face={face} isHeld />
      ))}
      {tapped.map(entered)}
      {empty.map((_, at) => (
        <span key={`empty ${at}`} class="slot empty" />
      ))}
    </div>
  );
}

/** The roll so far, above its keypad. */
export function DiceEntry({ onAdd, ...roll }: Required<PartProps> & KeypadProps): JSX.Element {
  useKeys((key) => {
    if (key === "Backspace") roll.onRemove(roll.tapped.length - 1);
    return key === "Backspace";
  });
  return (
    <>
      <PartRoll {...roll} />
      <Keypad onAdd={onAdd} />
    </>
  );
}

interface TrayProps {
  dice: number[];
  /** For each die, whether it is held. */
  held: boolean[];
  /** Absent where nothing can be held. */
  onToggle?(at: number): void;
  thrown?: boolean;
}

/** A whole roll. The held dice are lifted and lit. */
export function Tray({ dice, held, onToggle, thrown }: TrayProps): JSX.Element {
  const die = (face: number, at: number): JSX.Element =>
    onToggle ? (
      <button
        key={at}
        type="button"
        class={held[at] ? "slot held" : "slot"}
        aria-pressed={held[at]}
        aria-label={t("page-die-hold", { face }) || `${face}`}
        onClick={() => onToggle(at)}
      >
        <Die face={face} />
      </button>
    ) : (
      <Shown key={at} face={face} isHeld={held[at]} />
    );
  return <div class={thrown ? "tray thrown" : "tray"}>{dice.map(die)}</div>;
}
