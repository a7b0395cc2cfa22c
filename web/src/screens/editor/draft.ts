// The sheet that is being edited, as the keys of a rules file. Every change is stored at once, and can be undone.

import { useState } from "preact/hooks";
import { keeper } from "../../engine/channel";
import { freeName, type Keys, readDraft, readSheet, removeDraft, writeDraft } from "../../store/sheets";
import { t } from "../../words";
import { BadPacking, unpack } from "./packing";

/** What the editor's link names: a saved sheet, a shared one, or a preset to start from. */
export interface Source {
  kind: "name" | "shared" | "game";
  value: string;
}

export function sourceOf(query: URLSearchParams): Source {
  const kind = (["name", "shared"] as const).find((key) => query.has(key)) ?? "game";
  return { kind, value: query.get(kind) ?? "" };
}

export function sourceQuery({ kind, value }: Source): string {
  return new URLSearchParams({ [kind]: value }).toString();
}

async function sharedFile(word: string): Promise<string> {
  try {
    return await unpack(word);
  } catch (error) {
    throw new Error(t(error instanceof BadPacking && error.why === "long" ? "editor-link-long" : "editor-link-broken"));
  }
}

/** The sheet before any change. It fails with a cause in the reader's language. */
export async function originalOf({ kind, value }: Source): Promise<Keys> {
  const keysOf = async (file: string | undefined, keys: Keys = {}): Promise<Keys> =>
    Object.fromEntries(await keeper.ask("draft", { file, keys }));
  if (kind === "shared") return keysOf(await sharedFile(value));
  if (kind === "game") return { ...(await keysOf(undefined, { game: value })), title: freeName(t("editor-our-sheet")) };
  const sheet = readSheet(value);
  if (!sheet) throw new Error(t("editor-sheet-missing"));
  return { ...(await keysOf(sheet.toml)), title: sheet.name };
}

export interface Editing {
  keys: Keys;
  canUndo: boolean;
  set(key: string, value: string): void;
  change(keys: Keys): void;
  undo(): void;
}

interface Step {
  keys: Keys;
  /** The one key that it set. Typing on in the same field is the same step. */
  key?: string;
}

export function useDraft(source: string, original: Keys): Editing {
  const [steps, setSteps] = useState<Step[]>(() => {
    const stored = readDraft(source);
    return stored ? [{ keys: stored }] : [];
  });
  const differs = (keys: Keys): boolean => JSON.stringify(keys) !== JSON.stringify(original);
  const keysAfter = (steps: Step[]): Keys => steps.at(-1)?.keys ?? original;
  const take = (next: Step[]): void => {
    if (differs(keysAfter(next))) writeDraft({ source, keys: keysAfter(next) });
    else removeDraft(source);
    setSteps(next);
  };
  const keys = keysAfter(steps);
  return {
    keys,
    canUndo: steps.length > 0,
    set: (key, value) =>
      take([...(steps.at(-1)?.key === key ? steps.slice(0, -1) : steps), { keys: { ...keys, [key]: value }, key }]),
    change: (keys) => take([...steps, { keys }]),
    undo: () => take(steps.slice(0, -1)),
  };
}

/** A list as the engine spells it. */
const LIST_GAP = ", ";

export function lowerOf(keys: Keys): string[] {
  return keys.lower?.split(LIST_GAP) ?? [];
}

export function withBox(keys: Keys, id: string, entries: [string, string][]): Keys {
  return { ...keys, ...Object.fromEntries(entries), lower: [...lowerOf(keys), id].join(LIST_GAP) };
}

/** A box of the user's own, which starts as three alike for their sum. */
export function newBox(keys: Keys, names: string[]): { id: string; entries: [string, string][] } {
  const idOf = (number: number): string => `custom-${number}`;
  const nameOf = (number: number): string => `${t("editor-new-box")} ${number}`;
  let number = 1;
  while (lowerOf(keys).includes(idOf(number)) || names.includes(nameOf(number))) number++;
  const id = idOf(number);
  const own = Object.entries({ name: nameOf(number), needs: "3", points: "matched" });
  return { id, entries: own.map(([key, value]) => [`box.${id}.${key}`, value]) };
}

export function withoutBox(keys: Keys, id: string): Keys {
  const others = Object.entries(keys).filter(([key]) => !key.startsWith(`box.${id}.`));
  const lower = lowerOf(keys).filter((each) => each !== id);
  return { ...Object.fromEntries(others), lower: lower.join(LIST_GAP) };
}

/** `step` is 1 for down the sheet, and −1 for up. */
export function withBoxMoved(keys: Keys, id: string, step: number): Keys {
  const lower = lowerOf(keys);
  const at = lower.indexOf(id);
  const moved = lower.toSpliced(at, 1).toSpliced(Math.max(at + step, 0), 0, id);
  return { ...keys, lower: moved.join(LIST_GAP) };
}
