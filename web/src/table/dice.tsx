// The dice on the felt, and the keys that enter them.

import type { JSX } from "preact";
import { Die, FACES } from "../parts/die";
import { t } from "../words";
import { useKeys } from "./keys";

interface EntryProps {
  /** How many dice a roll has. */
  count: number;
  held: number[];
  tapped: number[];
  onAdd(face: number): void;
  onRemove(at: number): void;
}

/** The roll so far, above a key for each face. */
export function DiceEntry({ count, held, tapped, onAdd, onRemove }: EntryProps): JSX.Element {
  useKeys((key) => {
    if (key === "Backspace") onRemove(tapped.length - 1);
    else if (FACES.includes(Number(key))) onAdd(Number(key));
    else return false;
    return true;
  });
  const empty = Array.from({ length: Math.max(0, count - held.length - tapped.length) });
  return (
    <>
      <div class="tray entering">
        {held.map((face, at) => (
          <span key={`held ${at}`} class="slot held" role="img" aria-label={t("page-die", { face }) || `${face}`}>
            <Die face={face} />
          </span>
        ))}
        {tapped.map((face, at) => (
          <button
            key={at}
            type="button"
            class="slot"
            aria-label={t("page-die-remove", { face }) || `${face}`}
            onClick={() => onRemove(at)}
          >
            <Die face={face} />
          </button>
        ))}
        {empty.map((_, at) => (
          <span key={`empty ${at}`} class="slot empty" />
        ))}
      </div>
      <div class="keypad" data-repeats>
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
  const die = (face: number, at: number): JSX.Element => {
    const look = held[at] ? "slot held" : "slot";
    return onToggle ? (
      <button
        key={at}
        type="button"
        class={look}
        aria-pressed={held[at]}
        aria-label={t("page-die-hold", { face }) || `${face}`}
        onClick={() => onToggle(at)}
      >
        <Die face={face} />
      </button>
    ) : (
      <span key={at} class={look} role="img" aria-label={t("page-die", { face }) || `${face}`}>
        <Die face={face} />
      </span>
    );
  };
  return <div class={thrown ? "tray thrown" : "tray"}>{dice.map(die)}</div>;
}

/** Which of the dice make up this hold. */
export function marks(dice: number[], hold: number[]): boolean[] {
  const left = [...hold];
  return dice.map((face) => left.includes(face) && left.splice(left.indexOf(face), 1).length > 0);
}
