// Runs the engine, one request at a time.

import load, { Engine, speak, TableFile } from "../generated/engine";
import type { Asking, Role, Said, TableRules } from "./messages";
import { keepTable, keptTables, readTable } from "./table-store";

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

let memory: WebAssembly.Memory;
const started: Promise<Engine> = load().then((module) => {
  memory = module.memory;
  return new Engine((self.name as Role) === "adviser" ? watcher : undefined);
});
let loadedFor: string | undefined;
/** Whether this browser has solved a known table right. The keeper gives no advice, and so need not. */
let isTrusted = (self.name as Role) === "keeper";

/** Good until the engine next runs, since its memory may then grow. */
const bytesOf = (table: TableFile): Uint8Array => new Uint8Array(memory.buffer, table.address(), table.size());

async function importTables(engine: Engine, { key, file }: TableRules): Promise<void> {
  if (file === loadedFor) return;
  loadedFor = file;
  for (const kept of await keptTables(key)) {
    const table = new TableFile(kept.bytes);
    await readTable(kept, bytesOf(table));
    // A damaged table is refused, and is then solved and kept anew.
    engine.import_table(file, table);
    table.free();
  }
}

async function exportTables(engine: Engine): Promise<void> {
  for (let table = engine.export_table(); table; table = engine.export_table()) {
    const isNoticeable = table.size() > NOTICEABLE_BYTES;
    await keepTable(table.key, table.kind, bytesOf(table)).catch(() => isNoticeable && say({ kind: "not-kept" }));
    table.free();
  }
}

async function answer({ id, name, input, lang, tables }: Asking): Promise<void> {
  const engine = await started;
  if (tables) await importTables(engine, tables);
  // A job that is over in a moment reports nothing.
  lastReport = performance.now() + QUIET_MS;
  speak(lang);
  const miscounting = isTrusted ? undefined : engine.miscounting();
  if (miscounting) return say({ kind: "refusal", id, cause: miscounting });
  isTrusted = true;
  try {
    // The channel has checked that the input is this request's.
    say({ kind: "reply", id, reply: engine[name](input as never) });
  } catch (cause) {
    if (typeof cause !== "string") throw cause;
    say({ kind: "refusal", id, cause });
  }
  await exportTables(engine);
}

let queue = Promise.resolve();
self.onmessage = ({ data }: MessageEvent<Asking>): void => {
  queue = queue.then(() => answer(data)).catch((cause) => say({ kind: "crash", cause: String(cause) }));
};
