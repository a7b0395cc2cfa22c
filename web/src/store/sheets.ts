// The user's own sheets, each under its name as the text of a rules file, and the changes that are not yet saved.
// docs/editor.md has the format.

import * as local from "./local";

const VERSION = 1;
const SHEET = "sheet.";
const DRAFT = "draft.";

export interface StoredSheet {
  name: string;
  toml: string;
  /** In milliseconds since 1970. */
  saved: number;
}

/** The keys of a rules file, each with its value as typed. */
export type Keys = Record<string, string>;

export interface Draft {
  /** The query of the editor's link, which tells what was being changed. */
  source: string;
  keys: Keys;
}

function namesAfter(prefix: string): string[] {
  return local.keys().flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
}

export function readSheet(name: string): StoredSheet | undefined {
  const { toml, saved } = local.readVersion(SHEET + name, VERSION) ?? {};
  return typeof toml === "string" ? { name, toml, saved: Number(saved) || 0 } : undefined;
}

/** By name. */
export function allSheets(): StoredSheet[] {
  return namesAfter(SHEET)
    .sort((a, b) => a.localeCompare(b))
    .flatMap((name) => readSheet(name) ?? []);
}

/** Replaces any sheet of that name. */
export function saveSheet({ name, toml, saved }: StoredSheet): void {
  local.write(SHEET + name, JSON.stringify({ version: VERSION, toml, saved }));
}

export function removeSheet(name: string): void {
  local.remove(SHEET + name);
}

/** `name`, with a number after it if that is taken. */
export function freeName(name: string): string {
  let free = name;
  for (let number = 2; local.read(SHEET + free) !== null; number++) free = `${name} ${number}`;
  return free;
}

/** Saves a sheet beside the others, unless it is there already. Returns its name. */
export function addSheet(title: string, toml: string): string {
  const name = allSheets().find((sheet) => sheet.toml === toml)?.name ?? freeName(title);
  saveSheet({ name, toml, saved: Date.now() });
  return name;
}

export function readDraft(source: string): Keys | undefined {
  const { keys } = local.readVersion(DRAFT + source, VERSION) ?? {};
  return keys && typeof keys === "object" ? (keys as Keys) : undefined;
}

export function allDrafts(): Draft[] {
  return namesAfter(DRAFT).flatMap((source) => {
    const keys = readDraft(source);
    return keys ? [{ source, keys }] : [];
  });
}

export function writeDraft({ source, keys }: Draft): void {
  local.write(DRAFT + source, JSON.stringify({ version: VERSION, keys }));
}

export function removeDraft(source: string): void {
  local.remove(DRAFT + source);
}
