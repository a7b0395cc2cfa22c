// What the user has said of names that look alike. docs/league.md has the format.

import * as local from "./local";

const VERSION = 1;
const KEY = "league";

export type Pair = [from: string, to: string];

export interface NameAnswers {
  merges: Pair[];
  apart: Pair[];
}

function pairs(stored: unknown): Pair[] {
  const isPair = (pair: unknown): boolean =>
    Array.isArray(pair) && pair.length === 2 && pair.every((name) => typeof name === "string");
  return Array.isArray(stored) ? stored.filter(isPair) : [];
}

export function readAnswers(): NameAnswers {
  const { merges, apart } = local.readVersion(KEY, VERSION) ?? {};
  return { merges: pairs(merges), apart: pairs(apart) };
}

export function writeAnswers(answers: NameAnswers): void {
  local.write(KEY, JSON.stringify({ version: VERSION, ...answers }));
}

/** Takes from a backup's answers those for names that have none here. */
export function adoptAnswers(saved: Partial<NameAnswers> | undefined): void {
  const { merges, apart } = readAnswers();
  const isNew = ([from]: Pair): boolean => ![...merges, ...apart].some(([own]) => own === from);
  writeAnswers({
    merges: [...merges, ...pairs(saved?.merges).filter(isNew)],
    apart: [...apart, ...pairs(saved?.apart).filter(isNew)],
  });
}
