// Whose games the reviews, the progress and the drills are about.

import { signal } from "@preact/signals";
import * as local from "./local";

const VERSION = 1;
const KEY = "learner";

export interface Learner {
  /** Empty for everyone, and absent until one is chosen. */
  player?: string;
  /** The rules file of the chosen sheet. */
  sheet?: string;
  /** How many of the latest games; absent for all. */
  last?: number;
}

function stored(): Learner {
  const { player, sheet, last } = local.readVersion(KEY, VERSION) ?? {};
  return {
    player: typeof player === "string" ? player : undefined,
    sheet: typeof sheet === "string" ? sheet : undefined,
    last: typeof last === "number" ? last : undefined,
  };
}

export const learner = signal(stored());

export function choose(change: Learner): void {
  learner.value = { ...learner.value, ...change };
  local.write(KEY, JSON.stringify({ version: VERSION, ...learner.value }));
}
