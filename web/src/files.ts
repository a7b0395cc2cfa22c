// Files in and out.

import { keeper, Refusal } from "./engine/channel";
import type { SheetFile, Started, Upload } from "./engine/protocol";
import { complain, notify } from "./notices";
import { go, link } from "./route";
import { addGame, localTime, rawGame, readGame } from "./store/games";
import { say } from "./words";

/** More than the engine takes, so that it is the engine that refuses a huge file. */
const MOST_BYTES = 2_000_000;

export async function uploadOf(file: File): Promise<Upload> {
  return { name: file.name, bytes: Array.from(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())) };
}

/** Hands a chosen file to `use`, and tells the user if it is refused. */
export async function withUpload(file: File, use: (upload: Upload) => Promise<void>): Promise<void> {
  try {
    await use(await uploadOf(file));
  } catch (error) {
    if (error instanceof Refusal) notify(await say("page-bad-file", { cause: error.message }));
    else complain(error);
  }
}

/** Stores a game that begins now, and goes to it. */
export function enterGame({ record, notes }: Started): void {
  go(link("game", { id: addGame(record) }));
  if (notes.length > 0) notify(notes.join("\n"), { outlastsScreen: true });
}

export function download(name: string, type: string, contents: BlobPart): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([contents], { type }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** As `yatzy-2026-12-25-1930`, in local time. */
export function fileName(time: number | undefined): string {
  const clock = localTime(time || Date.now());
  return `yatzy-${clock.replace("T", "-").replace(":", "")}`;
}

export function saveRecord(id: string): void {
  const game = readGame(id);
  download(`${fileName(game?.started)}.txt`, "text/plain", game?.record ?? rawGame(id));
}

export function saveCsv(id: string): void {
  const game = readGame(id);
  const save = ({ text, note }: SheetFile): void => {
    download(`${fileName(game?.started)}.csv`, "text/csv", text);
    if (note) notify(note);
  };
  keeper.ask("csv", game?.record ?? "").then(save, complain);
}
