// Making a sheet of one's own, keeping it, playing it and sharing it.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import type { Locator } from "playwright-core";
import { yatzy } from "./command-line";
import { PHONE, phoneTests } from "./support/browser";
import { Phone } from "./support/phone";

const test = phoneTests();

const SMALL = 'title = "Small"\nmode = "forced"\nlower = ["chance", "yatzy"]\n';

const linkTo = (rules: string): string => `#sheet?shared=${deflateSync(rules).toString("base64url")}`;
const box = ({ page }: Phone, id: string): Locator => page.locator(`[data-box="${id}"]`);
const setting = ({ page }: Phone, key: string): Locator => page.locator(`.setting[data-key="${key}"]`);
const names = ({ page }: Phone): Promise<string[]> => page.locator(".editor .boxes strong").allInnerTexts();

async function openBox(phone: Phone, id: string): Promise<void> {
  await box(phone, id).getByRole("button", { expanded: false }).click();
  await box(phone, id).locator(".box-fields").waitFor();
}

async function pick(phone: Phone, list: string, label: string): Promise<void> {
  await phone.page.getByRole("combobox", { name: list }).selectOption({ label });
}

/** The sheet's average, once it is solved. */
async function worth({ page }: Phone): Promise<string> {
  return (await page.locator(".worth strong").innerText()).replace("Best play averages ", "");
}

async function save(phone: Phone): Promise<void> {
  await phone.tap("Save");
  await phone.page.locator(".own-sheets").waitFor();
}

test("a sheet made by taps is played, shared, and worth the same on the command line", async (phone) => {
  const { page } = phone;
  await phone.visit("#new");
  await phone.tap("Make your own sheet");
  await phone.tap("Yacht");
  await phone.check("radio", "Bottom up");
  await phone.check("radio", "2");
  for (const _ of [1, 2, 3]) await phone.tap("More: Points for the bonus");
  await openBox(phone, "small-straight");
  await phone.tap("Remove");
  await phone.tap("Add a box");
  await phone.tap(/^Two pairs/);
  await box(phone, "two-pairs").locator(".box-fields").waitFor();
  await phone.check("checkbox", "Scores only after a Yatzy");
  for (const _ of [1, 2]) await phone.tap("Move up");

  await phone.tap("Add a box");
  await phone.tap("A box of your own");
  await box(phone, "custom-1").locator(".box-fields").waitFor();
  await phone.tap("Another roll also counts");
  await pick(phone, "or else", "dice that you choose…");
  await phone.sees("Tap the dice that the roll must have.");
  for (const face of [5, 1, 3]) await phone.tap(`Add a ${face}`);
  await pick(phone, "Points", "the dice that count, plus a number");
  await phone.tap("More: How many points");
  await phone.tap("More: Extra points on the first roll");
  await phone.sees("3 alike or 1-3-5 → 11 + their sum · +1 on the first roll");
  const best = page.locator(".examples li", { has: page.getByRole("img", { name: "6 6 6 6 6" }) });
  assert.match(await best.innerText(), /^29\s+30 on the first roll$/);
  const lower = ["Full house", "Four of a kind", "Large straight", "Two pairs", "Choice", "Yacht", "New box 1"];
  assert.deepEqual((await names(phone)).slice(6), lower);

  const average = await worth(phone);
  await phone.tap("Share");
  const link = await page.locator("dialog").getByRole("textbox").inputValue();
  const file = await phone.download("Save as a file");
  await phone.tap("Close");
  assert.match(file, /mode = "upward"\n.*rolls = 2\n.*bonus-points = 3\n/s);
  assert.equal(Number(yatzy(file, "stats").match(/Expected score +(\S+)/)?.[1]).toFixed(2), average);

  await phone.tap("Play");
  await phone.tap("Start the game");
  await phone.roll("13524");
  await phone.settle();
  await phone.write("custom-1");
  assert.deepEqual(await phone.totals(), ["21", "0"]);

  const fresh = await page.context().browser()?.newContext(PHONE);
  assert.ok(fresh);
  try {
    const friend = new Phone(await fresh.newPage(), phone.url);
    friend.page.setDefaultTimeout(60_000);
    await friend.page.goto(link);
    assert.equal(await worth(friend), average);
    await save(friend);
    await friend.visit("#ask?dice=66451");
    await friend.tap("Rules and goal");
    await pick(friend, "Game", "Our sheet");
    await friend.tap("Done");
    const [move = "", expected = ""] = yatzy(file, "advise", "66451", "--best").split("\n");
    assert.match(expected, /^Expected final score: \d/);
    await friend.sees(expected);
    await friend.sees(move);
  } finally {
    await fresh.close();
  }
});

test("a change shows what it is worth, can be undone, outlasts a reload, and stores no table", async (phone) => {
  await phone.visit(linkTo(SMALL));
  const before = await worth(phone);
  await openBox(phone, "chance");
  await pick(phone, "Points", "all the dice, plus a number");
  await phone.sees(`+10.00 with the change, from ${before}`);
  await phone.page.reload();
  await phone.sees(`Best play averages ${(Number(before) + 10).toFixed(2)}`);
  await phone.tap("Undo");
  await phone.sees(`Best play averages ${before}`);
  assert.deepEqual(await phone.storage(), {});
  assert.deepEqual(await phone.page.evaluate(() => indexedDB.databases()), []);
});

test("each fault stands beside its field, and a sheet with one is not saved", async (phone) => {
  await phone.visit(linkTo('dice = 6\nmode = "forced"\nlower = ["villa", "chance", "yatzy"]'));
  await setting(phone, "dice").getByRole("radio", { name: "5" }).click();
  await setting(phone, "bonus-threshold").getByRole("textbox").fill("200");
  await openBox(phone, "chance");
  await setting(phone, "box.chance.name").getByRole("textbox").fill("Ones");
  await setting(phone, "box.chance.name").getByText("already means something else").waitFor();
  assert.deepEqual(await phone.page.getByRole("alert").allInnerTexts(), [
    "Give a whole number from 1 to 105.",
    "This takes 6 dice, and the sheet has 5.",
    "This name already means something else on the sheet. Choose another.",
  ]);
  await phone.tap("Save");
  await phone.tap("Back");
  await phone.sees("Has changes that are not saved");
  assert.ok(Object.keys(await phone.storage()).every((key) => key.startsWith("yatzy.draft.")));
});

test("a sheet too large for a phone says so, and a slow one waits to be asked", async (phone) => {
  await phone.visit("#sheet?game=maxi");
  await phone.button(/^Work out its average/).waitFor();
  await phone.check("checkbox", "Unused rolls are saved");
  await phone.sees(/too big for a phone to work out\. You can play it, with advice from round \d+\./);
});

test("changing a sheet leaves its games as they were, and names stay text", async (phone) => {
  await phone.visit(linkTo(`${SMALL.replace("Small", "<img src=x>")}[box.ones]\nname = "<b>{ $a }"`));
  await phone.tap("Play");
  await phone.tap("Start the game");
  await phone.cell("ones").waitFor();
  const game = new URL(phone.page.url()).hash;
  await phone.visit("#sheets");
  await phone.tap("<img src=x>");
  await openBox(phone, "yatzy");
  await phone.tap("Remove");
  await save(phone);
  assert.equal(await phone.page.locator("img").count(), 0);

  await phone.visit(game);
  await phone.sees("<b>{ $a }");
  assert.equal(await phone.page.locator('tr[data-row="yatzy"]').count(), 1);
  await phone.visit("#new");
  await phone.tap("Start the game");
  await phone.cell("chance").waitFor();
  assert.equal(await phone.page.locator('tr[data-row="yatzy"]').count(), 0);
});

test("a bad link is refused, and a good one replaces no sheet unasked", async (phone) => {
  await phone.visit(`${linkTo(SMALL)}&fbclid=abc`);
  await save(phone);
  const before = await phone.storage();
  for (const [link, cause] of [
    [linkTo(SMALL).slice(0, -3), /cut short or damaged/],
    [`#sheet?shared=${"A".repeat(100_000)}`, /too long to be a sheet/],
    ["#sheet?shared=%%%", /cut short or damaged/],
    [linkTo("#".repeat(3_000_000)), /too long to be a sheet/],
    [linkTo("rolls = 9"), /rolls must be from 1 to 5/],
    ["#sheet?name=Other", /not on this device/],
  ] as const) {
    await phone.visit(link);
    await phone.sees(cause);
  }
  await phone.visit(linkTo(`${SMALL}rolls = 2`));
  await phone.tap("Save");
  await phone.sees("You have another sheet of this name.");
  assert.deepEqual(await phone.storage(), before);
  await phone.tap("Replace the other sheet");
  await phone.page.locator(".own-sheets").waitFor();
  assert.match((await phone.storage())["yatzy.sheet.Small"] ?? "", /rolls = 2/);
});

test("a rules file is kept, and choosing it says what becomes of the house rules", async (phone) => {
  await phone.setUp({ pick: ["Forced"] });
  await phone.page.getByText("House rules").click();
  await phone.check("radio", "2");
  await phone.upload("Open a rules file", "Cabin.toml", 'lower = ["chance"]');
  await phone.sees("your changes were set aside");
  await phone.tap("Use my changes here too");
  await phone.sees("Yatzy, forced mode, Rolls in a turn: 2, own boxes");

  await setting(phone, "bonus-points").getByRole("textbox").fill("x");
  await phone.sees("Give a whole number from 0 to 1000.");
  await phone.page.getByText("House rules").click();
  await phone.tap("Start the game");
  await phone.sees("Give a whole number from 0 to 1000.");
  await phone.visit("#sheets");
  await phone.button("Cabin").waitFor();
});

test("a new game takes a target, and is started once", async (phone) => {
  await phone.setUp({ names: ["Ann"], pick: ["Forced", "A target"] });
  await phone.page.getByRole("textbox", { name: "Score to reach" }).fill("150");
  await phone.button("Start the game").evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await phone.cell("ones").waitFor();
  const games = Object.entries(await phone.storage()).filter(([key]) => key.startsWith("yatzy.game."));
  assert.equal(games.length, 1);
  assert.match(games[0]?.[1] ?? "", /target=150/);
});

test("the modes screen shows three modes, or all five", async (phone) => {
  await phone.visit(linkTo(SMALL));
  await phone.tap("Play");
  await phone.button("Start the game").waitFor();
  await phone.visit("#modes");
  await phone.page.locator(".chart").waitFor();
  assert.equal(await phone.page.getByText("upward").count(), 0);
  await phone.check("checkbox", "Show all five modes");
  await phone.sees("upward");
});
