// Every game, each under its own key as the text of its record. docs/phone.md has the format.

import * as local from "./local";

const VERSION = 1;
const PREFIX = "game.";

export interface StoredGame {
  id: string;
  /** `null` for what is damaged or of a later version. That is never written over. */
  record: string | null;
  started: number;
  changed: number;
}

export function readGame(id: string): StoredGame | null {
  if (local.read(PREFIX + id) === null) return null;
  const { record, started, changed } = local.readVersion(PREFIX + id, VERSION) ?? {};
  if (typeof record !== "string") return { id, record: null, started: 0, changed: 0 };
  return { id, record, started: Number(started) || 0, changed: Number(changed) || 0 };
}

/** Just as it is stored, for saving what cannot be read. */
export function rawGame(id: string): string {
  return local.read(PREFIX + id) ?? "";
}

export function writeGame(id: string, record: string): void {
  const changed = Date.now();
  const started = readGame(id)?.started ?? changed;
  local.write(PREFIX + id, JSON.stringify({ version: VERSION, started, changed, record }));
}

/** Returns its id. */
export function addGame(record: string): string {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  writeGame(id, record);
  // Asks the browser not to clear the storage when it is short of room.
  navigator.storage?.persist?.().catch(() => {});
  return id;
}

export function removeGame(id: string): void {
  local.remove(PREFIX + id);
}

/** The one played last comes first. */
export function allGames(): StoredGame[] {
  const ids = local.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  return ids.flatMap((id) => readGame(id) ?? []).sort((a, b) => b.changed - a.changed);
}

export function watchGame(id: string, listener: () => void): () => void {
  return local.watch(PREFIX + id, listener);
}
