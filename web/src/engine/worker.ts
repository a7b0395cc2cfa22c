// Runs the engine, one request at a time.

import load, { Engine } from "../generated/engine";
import type { Asking, Role, Said, Tables } from "./messages";
import { keepTable, keptTables } from "./table-store";

const PROGRESS_MS = 100;
const QUIET_MS = 500;
/** Losing a smaller table costs too little time to mention. */
const NOTICEABLE_BYTES = 10_000_000;

const say = (message: Said): void => postMessage(message);

let lastReport = 0;
const watcher = {
  progress(task: string, share: number): void {
    if (performance.now() - lastReport < PROGRESS_MS) return;
    lastReport = performance.now();
    say({ kind: "progress", task, share });
  },
};

const started: Promise<Engine> = load().then(() => new Engine((self.name as Role) === "adviser" ? watcher : undefined));
let loadedFor: string | undefined;

async function importTables(engine: Engine, { key, file }: Tables): Promise<void> {
  if (file === loadedFor) return;
  loadedFor = file;
  // A damaged table is refused, and is then solved and kept anew.
  for await (const bytes of keptTables(key)) engine.import_table(file, bytes);
}

function exportTables(engine: Engine): void {
  for (let table = engine.export_table(); table; table = engine.export_table()) {
    const { key, kind } = table;
    const bytes = table.into_bytes();
    keepTable(key, kind, bytes).catch(() => bytes.length > NOTICEABLE_BYTES && say({ kind: "not-kept" }));
  }
}

async function answer({ id, request, lang, tables }: Asking): Promise<void> {
  const engine = await started;
  if (tables) await importTables(engine, tables);
  // A job that is over in a moment reports nothing.
  lastReport = performance.now() + QUIET_MS;
  try {
    say({ kind: "reply", id, reply: engine.answer(request, lang) });
  } catch (cause) {
    if (typeof cause !== "string") throw cause;
    say({ kind: "refusal", id, cause });
  }
  exportTables(engine);
}

let queue = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Asking>): void => {
  queue = queue.then(() => answer(data)).catch((cause) => say({ kind: "crash", cause: String(cause) }));
};
