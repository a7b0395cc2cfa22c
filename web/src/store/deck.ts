// What the drills have found, as the text of the library's deck, which has a version of its own.

import { keeper } from "../engine/channel";
import * as local from "./local";

const KEY = "training";

export function readDeck(): string | undefined {
  return local.read(KEY) ?? undefined;
}

export function writeDeck(text: string): void {
  local.write(KEY, text);
}

/** Adds another saved deck to the stored one. If either cannot be read, it is refused and nothing changes. */
export async function mergeDeck(text: string): Promise<void> {
  const stored = readDeck();
  writeDeck(await keeper.ask("merge_decks", stored === undefined ? [text] : [stored, text]));
}
