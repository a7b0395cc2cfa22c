// Solved tables in IndexedDB, each as the bytes of its file. Those used longest ago make room for new ones.

import { createStore, delMany, get, set, type UseStore, update } from "idb-keyval";

const MOST_BYTES = 300_000_000;
/** A table goes in and out in pieces, so that the browser makes no whole copy of it. */
const PIECE_BYTES = 4_000_000;
/** The list of the tables, the one used last first. */
const INDEX = "index";

interface Entry {
  key: string;
  kind: string;
  bytes: number;
}

let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("yatzy-tables", "tables"));
const nameOf = ({ key, kind }: Entry): string => `${kind} ${key}`;

/** Where each piece starts. */
function pieces({ bytes }: Entry): number[] {
  return Array.from({ length: Math.ceil(bytes / PIECE_BYTES) }, (_, at) => at * PIECE_BYTES);
}

/** None where storage is refused. */
export async function keptTables(key: string): Promise<Entry[]> {
  try {
    const own = ((await get<Entry[]>(INDEX, store())) ?? []).filter((entry) => entry.key === key);
    if (own.length > 0) await moveToFront(own);
    return own;
  } catch {
    return [];
  }
}

/** Fills in what can be read. The table's checksums tell whether that was all. */
export async function readTable(entry: Entry, into: Uint8Array): Promise<void> {
  try {
    for (const start of pieces(entry)) into.set((await get([nameOf(entry), start], store())) ?? [], start);
  } catch {
    return;
  }
}

export async function keepTable(key: string, kind: string, bytes: Uint8Array): Promise<void> {
  const entry = { key, kind, bytes: bytes.length };
  const forget = (old: Entry): Promise<void> =>
    delMany(
      pieces(old).map((start) => [nameOf(old), start]),
      store(),
    );
  for (const old of await moveToFront([entry])) await forget(old);
  try {
    for (const start of pieces(entry))
      await set([nameOf(entry), start], bytes.slice(start, start + PIECE_BYTES), store());
  } catch (error) {
    await forget(entry);
    throw error;
  }
}

/** Returns the entries that no longer fit. */
async function moveToFront(used: Entry[]): Promise<Entry[]> {
  const dropped: Entry[] = [];
  const reorder = (index: Entry[] = []): Entry[] => {
    const kept = [...used];
    let total = used.reduce((sum, entry) => sum + entry.bytes, 0);
    for (const entry of index) {
      if (used.some((each) => nameOf(each) === nameOf(entry))) continue;
      total += entry.bytes;
      (total > MOST_BYTES ? dropped : kept).push(entry);
    }
    return kept;
  };
  await update(INDEX, reorder, store());
  return dropped;
}
