// What the drills have found, as the text of the library's deck, which has a version of its own.

import * as local from "./local";

const KEY = "training";

export function readDeck(): string | undefined {
  return local.read(KEY) ?? undefined;
}

export function writeDeck(text: string): void {
  local.write(KEY, text);
}
