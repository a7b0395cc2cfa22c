// The league: old lists, noted totals, merged names, and what fills in afterwards.

import assert from "node:assert/strict";
import { phoneTests } from "./support/browser";
import type { Phone } from "./support/phone";

const test = phoneTests();

const LIST = "Dagur;Amma;Afi;Þóra\n24.12.2025;231;198;\n26.12.2025;187;262;205\n2.1.2026;244;244;170\n";
const OPEN_LIST = "Bring in old results (CSV)";

async function standings(phone: Phone, extent: string): Promise<string[]> {
  await phone.page.locator("dialog").waitFor({ state: "detached" });
  await phone.page.getByRole("heading", { name: extent }).waitFor();
  return (await phone.page.locator(".league tbody tr").allInnerTexts()).map((row) => row.replaceAll("\t", " "));
}

async function bringIn(phone: Phone, list: string, added: number): Promise<void> {
  await phone.upload(OPEN_LIST, "old.csv", list);
  await phone.tap("Add to the league");
  await phone.sees(`Games added: ${added}`);
}

test("an old list is taken in once, and is saved as a list that reads back", async (phone) => {
  await phone.visit("#league");
  await phone.sees("No finished game yet.");
  await bringIn(phone, LIST, 3);
  const all = ["Afi 3 1.5 234.7 262 198", "Amma 3 1.5 220.7 244 187", "Þóra 2 0 187.5 205 170"];
  assert.deepEqual(await standings(phone, "3 games"), all);
  await phone.sees("so far that may be luck");
  await bringIn(phone, await phone.download("Save as CSV"), 0);

  await phone.page.getByRole("combobox", { name: "Period" }).selectOption("Choose days");
  await phone.page.getByLabel("To", { exact: true }).fill("2025-12-24");
  assert.deepEqual(await standings(phone, "1 game,"), ["Amma 1 1 231.0 231 231", "Afi 1 0 198.0 198 198"]);
});

test("the order of a date is asked for, and two spellings are merged only on a tap", async (phone) => {
  await phone.visit("#league");
  await phone.upload(OPEN_LIST, "old.csv", "Name,Score\nAnn,999");
  await phone.sees(/line 2: Ann: .*999/);
  await phone.tap("Close");
  await phone.upload(
    OPEN_LIST,
    "old.csv",
    "Name,Score,Date\nÞóra,200,03/01/2025\nÞóra,200,03/01/2025\nThora,230,04/01/2025",
  );
  await phone.tap("The month comes first");
  await phone.tap("Add to the league");
  assert.equal((await standings(phone, "3 games, 2025-03-01 – 2025-04-01")).length, 2);
  await phone.tap("One player");
  await phone.sees("'Thora' is counted as 'Þóra'");
  await phone.page.reload();
  assert.deepEqual(await standings(phone, "3 games"), ["Þóra 3 0 210.0 230 200"]);
  await phone.tap("Undo");
  await phone.sees("'Thora' and 'Þóra' may be one player");
});

test("a game is noted by its totals, and one point gets sound axes", async (phone) => {
  await phone.visit("#league");
  await phone.tap("Note a result");
  await phone.page.getByRole("textbox", { name: "Player 1" }).fill("<b>Ann");
  await phone.page.getByRole("textbox", { name: "Total: 1" }).fill("375");
  await phone.tap("Add to the league");
  await phone.sees(/<b>Ann: .*375/);
  await phone.page.getByRole("textbox", { name: "Total: 1" }).fill("250");
  await phone.tap("Add to the league");
  assert.deepEqual(await standings(phone, "1 game,"), ["<b>Ann 1 0 250.0 250 250"]);
  assert.deepEqual(await phone.page.locator(".chart text").allTextContents(), ["249", "250", "251", "0", "1", "2"]);
});

test("a game in progress can still be continued after another's result is noted", async (phone) => {
  await phone.start({ names: ["Cy"], pick: ["Off"] });
  await phone.visit("#league");
  await phone.tap("Note a result");
  await phone.page.getByRole("textbox", { name: "Total: Cy" }).fill("250");
  await phone.tap("Add to the league");
  await standings(phone, "1 game,");
  await phone.visit();
  await phone.page.locator(".resume").click();
  await phone.sees("Cy: tap your dice");
});

test("luck, skill and rarity fill in afterwards", async (phone) => {
  const start = "start: Ann = ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18";
  await phone.visit("#league");
  const game = {
    version: 1,
    started: 1,
    changed: 1,
    record: `mode: forced\nlower: chance\n${start}\nAnn: 11122 chance`,
  };
  await phone.page.evaluate((text) => localStorage.setItem("yatzy.game.a", text), JSON.stringify(game));
  await phone.page.reload();
  await phone.sees("Luck and skill");
  await phone.page.getByRole("row", { name: /^Ann 1 -\d+\.\d \d+\.\d$/ }).waitFor();
  await phone.page.getByRole("row", { name: /^Ann 120 \d+\.\d\d%$/ }).waitFor();
});
