import type { JSX } from "preact";

/** For each face, the places of its pips on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const FACES = [1, 2, 3, 4, 5, 6];

/** The drawing alone; whatever holds it says what it means. */
export function Die({ face }: { face: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 100 100" aria-hidden="true">
      {PIPS[face - 1]?.map((place) => (
        <circle key={place} cx={27 + 23 * (place % 3)} cy={27 + 23 * Math.floor(place / 3)} r={face === 1 ? 12 : 9} />
      ))}
    </svg>
  );
}

/** Small dice in a line of text. */
export function Dice({ faces }: { faces: number[] }): JSX.Element {
  return (
    <span class="dice" role="img" aria-label={faces.join(" ")}>
      {faces.map((face, at) => (
        <Die key={at} face={face} />
      ))}
    </span>
  );
}
