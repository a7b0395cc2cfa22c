// Saving all that the page keeps, and merging a saved copy into it.

import { signal } from "@preact/signals";
import { keeper, Refusal } from "../engine/channel";
import { download, fileName } from "../files";
import { readDeck, writeDeck } from "../store/deck";
import { allGames, localTime, putGame, putRawGame, rawGame, readGame, twinsAmong } from "../store/games";
import { adoptAnswers, readAnswers } from "../store/league";
import * as local from "../store/local";
import { adoptSettings, settings } from "../store/settings";
import { allSheets, readSheet, saveSheet } from "../store/sheets";
import { say, speak, t } from "../words";
import { type Archive, BadArchive, type Item, MOST_MEGABYTES, pack, unpack } from "./archive";

const VERSION = 1;
const KEY = "backup";

/** When the latest backup that this browser has made or restored was made; 0 if there is none. */
export const lastBackup = signal(Number(local.readVersion(KEY, VERSION)?.made) || 0);

function noteBackup(made: number): void {
  lastBackup.value = Math.max(lastBackup.value, Math.min(made, Date.now()));
  local.write(KEY, JSON.stringify({ version: VERSION, made: lastBackup.value }));
}

/** Plain letters and digits, which every system takes in a file's name. */
function plain(name: string): string {
  const letters = name.normalize("NFD").replace(/\p{M}/gu, "");
  return letters.replace(/\W+/g, "-").slice(0, 40);
}

function gather(): Item[] {
  const items = allGames().map(({ id, record, started, changed, undated }, at): Item => {
    if (record === null) return { kind: "unreadable", file: `unreadable/${at + 1}.json`, id, text: rawGame(id) };
    const file = `${fileName(started)}-${at + 1}.txt`;
    return { kind: "game", file, id, started, changed, undated: undated || undefined, text: record };
  });
  for (const [at, { name, toml, saved }] of allSheets().entries()) {
    items.push({ kind: "sheet", file: `sheets/${at + 1}-${plain(name)}.toml`, name, saved, text: toml });
  }
  const deck = readDeck();
  if (deck !== undefined) items.push({ kind: "drills", file: "training.json", text: deck });
  return [
    ...items,
    { kind: "settings", file: "settings.json", text: JSON.stringify({ ...settings(), league: readAnswers() }) },
  ];
}

export function saveBackup(): void {
  const made = Date.now();
  download(`yatzy-backup-${localTime(made).slice(0, 10)}.zip`, "application/zip", pack({ made, items: gather() }));
  noteBackup(made);
  void local.persist();
}

/** Stores what is new or newer, and returns how many games and sheets that was. */
function merge(items: Item[]): { games: number; sheets: number } {
  const ids = new Set(items.map((item) => ("id" in item ? item.id : null)));
  // The same file may have been opened on both devices, and then has an id on each.
  const twinOf = twinsAmong(allGames().filter((game) => !ids.has(game.id)));
  const taken = { games: 0, sheets: 0 };
  for (const item of items) {
    if (item.kind === "game") {
      const [own, { id, started, changed, undated, text: record }] = [readGame(item.id), item];
      const isNews = own ? own.record !== null && own.record !== record && own.changed < changed : !twinOf(record);
      if (isNews) putGame({ id, started, undated, ...own, changed, record });
      taken.games += Number(isNews);
    } else if (item.kind === "unreadable" && !readGame(item.id)) {
      putRawGame(item.id, item.text);
      taken.games++;
    } else if (item.kind === "sheet" && item.saved > (readSheet(item.name)?.saved ?? -1)) {
      saveSheet({ name: item.name, toml: item.text, saved: item.saved });
      taken.sheets++;
    } else if (item.kind === "settings") {
      const { league, ...saved } = JSON.parse(item.text);
      adoptSettings(saved);
      adoptAnswers(league);
    }
  }
  return taken;
}

async function mergedDeck({ items }: Archive): Promise<string | undefined> {
  const [own, saved] = [readDeck(), items.find((item) => item.kind === "drills")?.text];
  return saved === undefined ? undefined : keeper.ask("merge_decks", own === undefined ? [saved] : [own, saved]);
}

function causeOf(error: unknown): string | Promise<string> {
  if (error instanceof Refusal) return error.message;
  if (error instanceof local.NoRoom) return t("backup-no-room");
  if (!(error instanceof BadArchive)) throw error;
  if (error.fault === "large") return say("backup-large", { megabytes: MOST_MEGABYTES });
  return t(({ damaged: "backup-damaged", foreign: "backup-foreign", newer: "backup-newer" } as const)[error.fault]);
}

/** Merges all of a backup or none of it, and returns what to tell the user. */
export async function restoreBackup(file: File): Promise<string> {
  try {
    const archive = await unpack(file);
    const deck = await mergedDeck(archive);
    const taken = local.allOrNothing(() => {
      if (deck !== undefined) writeDeck(deck);
      return merge(archive.items);
    });
    noteBackup(archive.made);
    void local.persist();
    const { language } = settings();
    if (language) await speak([language, ...navigator.languages]);
    return await say("backup-restored", taken);
  } catch (error) {
    return say("backup-refused", { file: file.name, cause: await causeOf(error) });
  }
}
