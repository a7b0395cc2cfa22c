// Every game, each under its own key as the text of its record. docs/phone.md has the format.

import * as local from "./local";

const VERSION = 1;
const PREFIX = "game.";

export interface StoredGame {
  id: string;
  /** `null` for what is damaged or of a later version. That is never written over. */
  record: string | null;
  started: number;
  changed: number;
  /** It came from a file with no date, so `started` only gives it a place among the others. */
  undated?: boolean;
}

/** A record from elsewhere, with a time that will do if it has no date. */
export interface Arrival {
  record: string;
  time: number;
}

export function readGame(id: string): StoredGame | null {
  if (local.read(PREFIX + id) === null) return null;
  const { record, started, changed, undated } = local.readVersion(PREFIX + id, VERSION) ?? {};
  if (typeof record !== "string") return { id, record: null, started: 0, changed: 0 };
  const game = { id, record, started: Number(started) || 0, changed: Number(changed) || 0, undated: undated === true };
  return game.undated || game.started === 0 ? game : { ...game, record: dated(record, game.started) };
}

/** A time as `2026-12-24T19:30`, by the clock where the user is. */
export function localTime(time: number): string {
  const shifted = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return shifted.toJSON()?.slice(0, 16) ?? "";
}

/** A record with the day of `time` as its date, unless it has one. A date takes format 3. */
function dated(record: string, time: number): string {
  const line = `date: ${localTime(time).slice(0, 10)}\n`;
  if (dayOf(record) !== undefined || dayOf(line) === undefined) return record;
  const format = /^format: [123]\n/m;
  return format.test(record) ? record.replace(format, `format: 3\n${line}`) : line + record;
}

/** Just as it is stored, for saving what cannot be read. */
export function rawGame(id: string): string {
  return local.read(PREFIX + id) ?? "";
}

export function putRawGame(id: string, stored: string): void {
  local.write(PREFIX + id, stored);
}

/** Stores a game with its times as they are. */
export function putGame({ id, started, changed, undated, record }: StoredGame): void {
  putRawGame(id, JSON.stringify({ version: VERSION, started, changed, undated: undated || undefined, record }));
}

export function writeGame(id: string, record: string): void {
  const changed = Date.now();
  putGame({ started: changed, ...readGame(id), id, changed, record });
}

function newId(): string {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
  return local.read(PREFIX + id) === null ? id : newId();
}

/** Stores a game that begins now, and returns its id. */
export function addGame(record: string): string {
  const id = newId();
  writeGame(id, dated(record, Date.now()));
  void local.persist();
  return id;
}

/** Noon of a record's date, in local time. */
export function dayOf(record: string): number | undefined {
  const [, year, month = "", day = ""] = /^[ \t]*date\s*[:=]\s*(\d{4})-(\d+)-(\d+)/im.exec(record) ?? [];
  return year ? new Date(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}T12:00`).getTime() : undefined;
}

/**
 * Returns a search for a record's twin among `games`: the same text, but that one may lack the date. Each is found
 * once, since two games on one day can have the same totals.
 */
export function twinsAmong(games: StoredGame[]): (record: string) => StoredGame | undefined {
  const play = (record: string): string => record.replace(/^(format: \d+|date: [\d-]+)\n/gm, "");
  const byPlay = new Map<string, StoredGame[]>();
  for (const game of games) {
    const key = play(game.record ?? "");
    byPlay.set(key, [...(byPlay.get(key) ?? []), game]);
  }
  return (record) => {
    const [alike, day] = [byPlay.get(play(record)) ?? [], dayOf(record)];
    const at = alike.findIndex((game) => day === undefined || (dayOf(game.record ?? "") ?? day) === day);
    return at < 0 ? undefined : alike.splice(at, 1)[0];
  };
}

/** Stores the games that are not stored yet, each at its own date. Returns every one's id, and how many were new. */
export function admit(arrivals: Arrival[]): { ids: string[]; added: number } {
  const twinOf = twinsAmong(allGames());
  let added = 0;
  const ids = arrivals.map(({ record, time }) => {
    const twin = twinOf(record);
    if (twin) return twin.id;
    const [id, day] = [newId(), dayOf(record)];
    // The games of one day stay in their order.
    const started = (day ?? time) + added++;
    putGame({ id, record, started, changed: Math.min(started, Date.now()), undated: day === undefined });
    return id;
  });
  void local.persist();
  return { ids, added };
}

/** As `admit`, for records that come with no time. Returns how many were new. */
export function addRecords(texts: string[]): number {
  return admit(texts.map((record) => ({ record, time: Date.now() }))).added;
}

export function removeGame(id: string): void {
  local.remove(PREFIX + id);
}

/** The one played last comes first. */
export function allGames(): StoredGame[] {
  const ids = local.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  return ids.flatMap((id) => readGame(id) ?? []).sort((a, b) => b.changed - a.changed || b.started - a.started);
}

export function watchGame(id: string, listener: () => void): () => void {
  return local.watch(PREFIX + id, listener);
}
