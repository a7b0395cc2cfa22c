// Local storage, which is written at once. What the browser will not store stays in memory for as long as the tab.

import { signal } from "@preact/signals";

const PREFIX = "yatzy.";

/** Why something is not stored. */
export const storageFault = signal<"refused" | "full" | null>(null);

const unstored = new Map<string, string>();

export function read(key: string): string | null {
  try {
    return unstored.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** While `allOrNothing` runs: what each key that it has written held before. */
let journal: Map<string, string | null> | null = null;

/** The browser would not store all of a change, so none of it was made. */
export class NoRoom extends Error {}

export function write(key: string, value: string): void {
  if (journal && !journal.has(key)) journal.set(key, read(key));
  unstored.set(key, value);
  flush();
  if (journal && unstored.has(key)) throw new NoRoom();
}

/** Takes back the writes of `change` if it throws, or if any of them cannot be stored. */
export function allOrNothing<T>(change: () => T): T {
  const before = new Map<string, string | null>();
  journal = before;
  try {
    return change();
  } catch (error) {
    journal = null;
    for (const [key, value] of [...before].reverse()) value === null ? remove(key) : write(key, value);
    throw error;
  } finally {
    journal = null;
  }
}

export function remove(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Nothing was stored.
  }
  flush();
}

export function keys(): string[] {
  const found = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) found.add(key.slice(PREFIX.length));
  } catch {
    // Nothing was stored.
  }
  return [...found];
}

function flush(): void {
  let fault: "refused" | "full" | null = null;
  for (const [key, value] of unstored) {
    try {
      localStorage.setItem(PREFIX + key, value);
      unstored.delete(key);
    } catch (error) {
      fault = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }
  storageFault.value = fault;
}

export function hasUnstored(): boolean {
  return unstored.size > 0;
}

/** Calls `listener` when another tab changes this key. Returns how to stop. */
export function watch(key: string, listener: () => void): () => void {
  const heard = (event: StorageEvent): void => {
    if (event.key === PREFIX + key) listener();
  };
  addEventListener("storage", heard);
  return () => removeEventListener("storage", heard);
}

/** The stored object, if it is one of this version. */
export function readVersion(key: string, version: number): Record<string, unknown> | null {
  try {
    const stored = JSON.parse(read(key) ?? "null");
    return stored?.version === version ? stored : null;
  } catch {
    return null;
  }
}

/** Asks the browser not to clear the storage when it is short of room. Resolves to whether it has agreed. */
export async function persist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
