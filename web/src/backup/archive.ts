// A zip of text files, with an index that tells what each is and a checksum over them all. docs/backup.md has the
// format.

import { strFromU8, strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";

const VERSION = 1;
const INDEX = "backup.json";

/** Several times what a browser's local storage holds. It limits the zip, and what that unpacks to. */
export const MOST_MEGABYTES = 30;
const MOST_BYTES = MOST_MEGABYTES * 1_000_000;
const MOST_FILES = 60_000;
/** So much of a zip unpacks to at most 8 MB, whatever sizes it claims. */
const SLICE_BYTES = 8192;

export type Item = { file: string; text: string } & (
  | { kind: "game"; id: string; started: number; changed: number; undated?: boolean }
  | { kind: "unreadable"; id: string }
  | { kind: "sheet"; name: string; saved: number }
  | { kind: "drills" }
  | { kind: "settings" }
);

export interface Archive {
  made: number;
  items: Item[];
}

export class BadArchive extends Error {
  constructor(readonly fault: "damaged" | "large" | "foreign" | "newer") {
    super(fault);
  }
}

/** FNV-1a. The zip's own checksums would do, but the library does not check them. */
function checksum({ made, items }: Archive): number {
  const bytes = strToU8(JSON.stringify([made, items.map(({ text, ...about }) => [about, text])]));
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

export function pack(archive: Archive): Uint8Array<ArrayBuffer> {
  const files = archive.items.map(({ text: _, ...about }) => about);
  const index = JSON.stringify({ version: VERSION, made: archive.made, checksum: checksum(archive), files }, null, 1);
  const all = [...archive.items, { file: INDEX, text: index }];
  return new Uint8Array(zipSync(Object.fromEntries(all.map(({ file, text }) => [file, strToU8(text)]))));
}

/** Every file of a zip, by its path. The unpacked bytes are counted as they come. */
function inflate(zip: Uint8Array): Map<string, Uint8Array[]> {
  const files = new Map<string, Uint8Array[]>();
  let [count, bytes] = [0, 0];
  const countAndSkip = (): boolean => {
    if (++count > MOST_FILES) throw new BadArchive("large");
    return false;
  };
  // This reads just the table of contents at the zip's end, which one that was cut short lacks.
  unzipSync(zip, { filter: countAndSkip });
  const reader = new Unzip((file) => {
    const parts: Uint8Array[] = [];
    files.set(file.name, parts);
    file.ondata = (error, part) => {
      if (error) throw error;
      parts.push(part);
      bytes += part.length;
    };
    file.start();
  });
  reader.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += SLICE_BYTES) {
    reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
    if (bytes > MOST_BYTES) throw new BadArchive("large");
  }
  return files;
}

function textOf(parts: Uint8Array[] | undefined): string {
  if (!parts) throw new BadArchive("damaged");
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return strFromU8(whole);
}

function isSound(item: Item): boolean {
  const isId = (id: unknown): boolean => typeof id === "string" && id.length < 100;
  switch (item.kind) {
    case "game":
      return isId(item.id) && Number.isFinite(item.started) && Number.isFinite(item.changed);
    case "unreadable":
      return isId(item.id);
    case "sheet":
      return typeof item.name === "string" && Number.isFinite(item.saved);
    default:
      return item.kind === "drills" || item.kind === "settings";
  }
}

function read(zip: Uint8Array): Archive {
  const files = inflate(zip);
  // A backup that was unpacked and packed again has its files in a folder.
  const path = [...files.keys()].find((name) => name === INDEX || name.endsWith(`/${INDEX}`));
  if (path === undefined) throw new BadArchive("foreign");
  const index = JSON.parse(textOf(files.get(path)));
  if (index.version > VERSION) throw new BadArchive("newer");
  const take = (about: Item): Item => {
    const name = path.slice(0, -INDEX.length) + about.file;
    const text = textOf(files.get(name));
    files.delete(name);
    return { ...about, text };
  };
  const archive: Archive = { made: index.made, items: index.files.map(take) };
  const isWhole = checksum(archive) === index.checksum && Number.isFinite(archive.made) && archive.items.every(isSound);
  if (!isWhole) throw new BadArchive("damaged");
  return archive;
}

/** Throws `BadArchive` unless the file is a whole backup. */
export async function unpack(file: Blob): Promise<Archive> {
  if (file.size > MOST_BYTES) throw new BadArchive("large");
  const zip = new Uint8Array(await file.arrayBuffer());
  try {
    return read(zip);
  } catch (error) {
    throw error instanceof BadArchive ? error : new BadArchive("damaged");
  }
}
