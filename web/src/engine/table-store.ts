// Solved tables in IndexedDB, each as the bytes of its file. Those used longest ago make room for new ones.

import { createStore, del, get, set, type UseStore, update } from "idb-keyval";

const MOST_BYTES = 300_000_000;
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

/** Yields nothing where storage is refused. */
export async function* keptTables(key: string): AsyncGenerator<Uint8Array> {
  try {
    const own = ((await get<Entry[]>(INDEX, store())) ?? []).filter((entry) => entry.key === key);
    for (const entry of own) {
      const bytes = await get<Uint8Array>(nameOf(entry), store());
      if (bytes) yield bytes;
    }
    if (own.length > 0) await moveToFront(own);
  } catch {
    return;
  }
}

export async function keepTable(key: string, kind: string, bytes: Uint8Array): Promise<void> {
  const entry = { key, kind, bytes: bytes.length };
  for (const old of await moveToFront([entry])) await del(nameOf(old), store());
  await set(nameOf(entry), bytes, store());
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
