// Files in and out.

import { keeper, Refusal } from "./engine/channel";
import type { Started, Upload } from "./engine/protocol";
import { complain, notify } from "./notices";
import { go, link } from "./route";
import { addGame, rawGame, readGame } from "./store/games";
import { say } from "./words";

/** More than the engine takes, so that it is the engine that refuses a huge file. */
const MOST_BYTES = 2_000_000;

/** Hands a chosen file to `use`, and tells the user if it is refused. */
export async function withUpload(file: File, use: (upload: Upload) => Promise<void>): Promise<void> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    await use({ name: file.name, bytes: Array.from(bytes) });
  } catch (error) {
    if (error instanceof Refusal) notify(await say("page-bad-file", { cause: error.message }));
    else complain(error);
  }
}

/** Stores a game and goes to it. */
export function enterGame({ record, notes }: Started): void {
  go(link("game", { id: addGame(record) }));
  if (notes.length > 0) notify(notes.join("\n"), { outlastsScreen: true });
}

function download(name: string, type: string, text: string): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** As `yatzy-2026-12-25-1930`, in local time. */
function fileName(id: string): string {
  const time = new Date(readGame(id)?.started || Date.now());
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return `yatzy-${local.toISOString().slice(0, 16).replace("T", "-").replace(":", "")}`;
}

export function saveRecord(id: string): void {
  download(`${fileName(id)}.txt`, "text/plain", readGame(id)?.record ?? rawGame(id));
}

export function saveCsv(id: string): void {
  const save = (text: string): void => download(`${fileName(id)}.csv`, "text/csv", text);
  keeper.ask("csv", readGame(id)?.record ?? "").then(save, complain);
}
