// Backups, and opening many files.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { PHONE, phoneTests } from "./support/browser";
import { Phone } from "./support/phone";

const test = phoneTests();
const fixture = (name: string): string => readFileSync(`../tests/data/${name}`, "utf8");
const released: Record<string, string> = JSON.parse(readFileSync("tests/data/storage-1.json", "utf8"));
const RELEASED_GAME = "my2xg05sx0o7";
const BY_CARGO = ["cargo", "run", "--quiet", "--manifest-path", "../Cargo.toml", "--bin", "yatzy", "--"];

async function open(phone: Phone, files: Record<string, string | Uint8Array>): Promise<void> {
  await phone.visit();
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tap("Open a game file")]);
  const chosen = Object.entries(files).map(([name, data]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(data),
  }));
  await chooser.setFiles(chosen);
}

/** Returns what the page says of it. */
async function restore(phone: Phone, zip: Uint8Array): Promise<string> {
  await phone.visit("#backup");
  await phone.page.reload();
  await phone.upload("Restore from a backup", "b.zip", Buffer.from(zip));
  return phone.page
    .getByRole("alert")
    .getByText(/restored/)
    .innerText();
}

async function backUp(phone: Phone): Promise<Uint8Array> {
  await phone.visit("#backup");
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap("Save a backup")]);
  return readFileSync(await download.path());
}

/** A game of the released page, three results, a sheet, drills and settings. */
async function fill(phone: Phone): Promise<void> {
  const sheet = JSON.stringify({ version: 1, toml: fixture("own-sheet.toml"), saved: 5 });
  const entries = { ...released, "yatzy.sheet.Ömmu/blað": sheet, "yatzy.training": fixture("format-2/training.json") };
  await phone.visit();
  await phone.page.evaluate((all) => void Object.assign(localStorage, all), entries);
  const rematch = 'date: 2001-02-03\nAmma: total=180\n"Jo, Jr": total=240\n';
  await open(phone, { "a.txt": fixture("format-3/totals.txt"), "b.txt": rematch, "c.txt": "Amma: total=255\n" });
  await phone.sees("Games added: 3. Here already: 0.");
}

async function pastGames(phone: Phone): Promise<string[]> {
  await phone.visit("#games");
  await phone.page.locator(".games li").first().waitFor();
  return phone.page.locator(".games li").allInnerTexts();
}

/** The command line's league for an unpacked backup: each player's name, games and mean. */
function leagueOf(zip: Uint8Array): [string, number, number][] {
  const folder = mkdtempSync(join(tmpdir(), "yatzy-backup-"));
  try {
    for (const [name, bytes] of Object.entries(unzipSync(zip))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const [program = "", ...first] = process.env.YATZY ? [process.env.YATZY] : BY_CARGO;
    const env = { ...process.env, YATZY_TABLES: join(folder, "tables") };
    const { leagues } = JSON.parse(
      execFileSync(program, [...first, "league", folder, "--json"], { env, encoding: "utf8" }),
    );
    const players: { name: string; games: number; mean: number }[] = leagues[0].players;
    return players.map(({ name, games, mean }) => [name, games, mean]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("a backup, restored twice into a fresh browser, has the same games, league, sheets and drills", async (phone) => {
  await fill(phone);
  await phone.visit("#backup");
  await phone.sees("No backup has been made yet");
  const zip = await backUp(phone);
  await phone.sees("Last backup: ");

  const context = await phone.page.context().browser()?.newContext(PHONE);
  assert.ok(context);
  const fresh = new Phone(await context.newPage(), phone.url);
  assert.match(await restore(fresh, zip), /games: 4\. Sheets: 1\./);
  const once = await fresh.storage();
  assert.match(await restore(fresh, zip), /games: 0\. Sheets: 0\./);
  assert.deepEqual(await fresh.storage(), once);

  const [games, old] = [await pastGames(fresh), await phone.storage()];
  assert.deepEqual(games, await pastGames(phone));
  assert.match(games.join(), /04\/07\/1998/);
  for (const key of ["yatzy.sheet.Ömmu/blað", "yatzy.settings"]) {
    assert.deepEqual(JSON.parse(once[key] ?? ""), JSON.parse(old[key] ?? ""), key);
  }
  const drills = (deck = ""): unknown => JSON.parse(deck, (key, value) => (key === "rules" ? undefined : value));
  assert.deepEqual(drills(once["yatzy.training"]), drills(old["yatzy.training"]));
  const league = leagueOf(await backUp(fresh));
  assert.deepEqual(league.sort(), [
    ["Amma", 3, 222],
    ["Jo, Jr", 2, 219],
  ]);
  assert.deepEqual(leagueOf(zip).sort(), league);
  for (const each of [phone, fresh]) {
    await each.visit("#league");
    for (const [, , mean] of league) await each.sees(String(mean));
  }
  await context.close();
});

test("version 1 of the backup opens whole, and never replaces what is newer", async (phone) => {
  // The fixture is never regenerated: it stands for what users have saved.
  const zip = readFileSync("tests/data/backup-1.zip");
  assert.match(await restore(phone, zip), /games: 4\. Sheets: 1\./);
  const key = `yatzy.game.${RELEASED_GAME}`;
  const game = JSON.parse((await phone.storage())[key] ?? "");
  assert.match(game.record, /^format: 3\ndate: 2026-12-25\n/);

  for (const [later, outcome] of [
    [1, /games: 0/],
    [-1, /games: 1/],
  ] as const) {
    const own = { ...game, changed: game.changed + later, record: `${game.record}# edited\n` };
    await phone.page.evaluate((all) => void Object.assign(localStorage, all), { [key]: JSON.stringify(own) });
    assert.match(await restore(phone, zip), outcome);
    assert.deepEqual(JSON.parse((await phone.storage())[key] ?? ""), later > 0 ? own : game);
  }
});

test("a damaged, oversized or foreign zip is refused whole, as is one that there is no room for", async (phone) => {
  const zip = readFileSync("tests/data/backup-1.zip");
  const files = unzipSync(zip);
  const game = Object.keys(files).find((name) => name.includes("1998")) ?? "";
  const { [game]: text = new Uint8Array(), ...others } = files;
  const bomb = Buffer.from(zipSync({ ...files, "zeros.txt": new Uint8Array(40_000_000) }, { level: 1 }));
  const modest = Buffer.from(bomb.toString("latin1").replaceAll("\x00\x5a\x62\x02", "\x10\x00\x00\x00"), "latin1");
  assert.notDeepEqual(modest, bomb);
  for (const [bad, cause] of [
    [zip.subarray(0, zip.length - 30), /damaged/],
    [zipSync(others), /damaged/],
    [zipSync({ ...others, [game]: strToU8(Buffer.from(text).toString().replace("231", "232")) }), /damaged/],
    [strToU8("no zip"), /damaged/],
    [bomb, /limit is 30 MB/],
    [modest, /limit is 30 MB/],
    [zipSync({ "photo.png": text }), /not a backup/],
    [zipSync({ "backup.json": strToU8('{"version": 2}') }), /newer version/],
  ] as const) {
    assert.match(await restore(phone, bad), cause);
    assert.deepEqual(await phone.storage(), {});
  }

  await phone.page.evaluate(`for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
  }
  localStorage.filler = localStorage.filler.slice(${files["training.json"]?.length} + 500)`);
  assert.match(await restore(phone, zip), /will not store it all/);
  assert.deepEqual(await phone.page.evaluate(() => Object.keys(localStorage)), ["filler"]);
});

test("many files open at once, each game once and at its own date", async (phone) => {
  const utf16 = Buffer.from("\ufeffdate: 2003-04-05\r\nÞóra: total=201\r\n", "utf16le");
  const files = {
    "a.txt": fixture("format-3/totals.txt"),
    "b.txt": utf16,
    "c.txt": Buffer.from("Åsa: kåk=22", "latin1"),
  };
  await open(phone, { ...files, "sheet.csv": "Box,Ann\nOnes,3\n" });
  await phone.sees("Games added: 3. Here already: 0.");
  await phone.sees("sheet.csv is a spreadsheet");
  await open(phone, files);
  await phone.sees("Games added: 0. Here already: 3.");
  const games = (await pastGames(phone)).join("|");
  assert.match(games, /^Åsa[^|]*22[^|]*No date[^|]*\|Þóra[^|]*05\/04\/2003[^|]*\|Amma[^|]*04\/07\/1998[^|]*$/);

  await phone.visit();
  await phone.page.getByRole("combobox").selectOption("is");
  await phone.visit("#games");
  await phone.sees("4.7.1998");
});

test("a new game has today's date, and its CSV sheet says what it cannot hold", async (phone) => {
  await phone.page.clock.setFixedTime(new Date(2030, 0, 31, 23, 50));
  await phone.start({ names: ["Ann"], computers: 1, pick: ["Off"] });
  await phone.tap("Menu");
  await phone.download("Save as CSV");
  await phone.sees(/ordinary players: Computer/);
  assert.match(Object.values(await phone.storage()).join(), /format: 3\\ndate: 2030-01-31\\n/);
});
