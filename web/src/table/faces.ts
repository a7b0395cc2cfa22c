// Handfuls of dice, in any order.

/** Which of the dice make up this hold. */
export function marks(dice: number[], hold: number[]): boolean[] {
  const left = [...hold];
  return dice.map((face) => left.includes(face) && left.splice(left.indexOf(face), 1).length > 0);
}

/** The dice that are not in this hold. */
export function without(dice: number[], hold: number[]): number[] {
  const held = marks(dice, hold);
  return dice.filter((_, at) => !held[at]);
}

export function areSame(some: number[], others: number[]): boolean {
  return some.length === others.length && without(some, others).length === 0;
}
