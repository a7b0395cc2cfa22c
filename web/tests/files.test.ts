// Files, links and names.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { phoneTests } from "./support/browser";

const test = phoneTests();
const fixture = (name: string): Buffer => readFileSync(`../tests/data/${name}`);

test("the command line's records open, and are saved as they came", async (phone) => {
  for (const name of ["format-1/record.txt", "format-2/record.txt", "format-3/record.txt"]) {
    await phone.openRecord(fixture(name));
    await phone.tap("Menu");
    assert.ok((await phone.download("Save the game as a file")).startsWith(String(fixture(name)).trimEnd()), name);
  }
});

test("a CSV sheet goes out and comes back", async (phone) => {
  await phone.openRecord("Ann: 66622 full-house\nBo: chance=25\n");
  await phone.tap("Menu");
  const csv = await phone.download("Save as CSV");
  assert.match(csv, /^\ufeffBox,Ann,Bo\r?\n/);
  await phone.visit("#new");
  await phone.upload("Go on from a CSV sheet", "sheet.csv", csv);
  await phone.sees("Ann: tap your dice");
  assert.deepEqual(await phone.totals(), ["22", "25"]);
});

test("a rules file sets the sheet, and a house rule is checked", async (phone) => {
  await phone.setUp({ pick: ["Off"] });
  await phone.page.getByText("House rules").click();
  await phone.page.getByRole("textbox", { name: "Points for the bonus" }).fill("9999");
  await phone.page
    .getByRole("alert")
    .getByText(/0 to 1000/)
    .waitFor();
  await phone.upload(
    "Open a rules file",
    "own.toml",
    'lower = ["mine"]\n[box.mine]\nname = "<i>Mine</i>"\nneeds = "2"\npoints = 7',
  );
  await phone.page.getByRole("alert").waitFor({ state: "detached" });
  await phone.tap("Start the game");
  await phone.roll("11234");
  await phone.change(() => phone.tap("Write 7 in <i>Mine</i>"));
  assert.deepEqual(await phone.totals(), ["7", "0"]);
});

test("a bad file or link gets its cause, and changes nothing", async (phone) => {
  await phone.start();
  await phone.enter("chance", 0, 25);
  const before = await phone.storage();

  await phone.visit();
  await phone.upload("Open a game file", "bad.txt", "Ann: 12345 chance\nAnn: 12345 chance\n");
  await phone.sees(/The file cannot be used: bad\.txt: line 2: /);
  await phone.upload("Open a game file", "photo.png", readFileSync("public/icon-192.png"));
  await phone.sees(/The file cannot be used: photo\.png: /);
  // "Kåk" as DOS wrote it.
  await phone.upload("Open a game file", "dos.txt", Buffer.from("Ann: 22333 K\x86kxq\n", "latin1"));
  await phone.sees(/"CSV UTF-8"\s+dos\.txt: line 1: /);
  await phone.upload("Open a game file", "huge.txt", "#\n".repeat(1_500_000));
  await phone.sees(/The file cannot be used: huge\.txt: .*(MB|large)/);

  for (const [link, cause] of [
    ["#ask?dice=66457", /This link cannot be used: dice: .*7/],
    ["#ask?dice=66451&filled=ones=7", /This link cannot be used: filled: .*7/],
    ["#ask?game=chess", /This link cannot be used: .*chess/],
    ["#ask?dice=66451&rolls-left=9", /rolls.* 9|9 rolls/],
    ["#game?id=none", /That game is not on this device/],
    ["#%%%", /leads to nothing/],
  ] as const) {
    await phone.visit(link);
    await phone.sees(cause);
  }
  assert.deepEqual(await phone.storage(), before);
});

test("names stay text", async (phone) => {
  const names = ["<img src=x>", "=1+1 { $a }"];
  await phone.start({ names });
  await phone.roll("66666");
  await phone.write("ones");
  await phone.page.reload();
  await phone.sees("=1+1 { $a }: tap your dice");
  assert.deepEqual(await phone.page.locator("thead .name").allInnerTexts(), names);
  await phone.tap("Menu");
  assert.match(await phone.download("Save as CSV"), /<img src=x>,'=1\+1/);
  await phone.tap("Review");
  await phone.sees("<img src=x>, round 1, roll 1");
  assert.equal(await phone.page.locator("img").count(), 0);
});

test("a quick question is shared by its link", async (phone) => {
  await phone.visit();
  await phone.tap("Quick question");
  await phone.tapDice("66451");
  await phone.sees("Hold 6 6, roll 1 4 5");
  await phone.cell("one-pair").getByRole("button").click();
  await phone.tap("12");
  await phone.check("radio", "0");
  await phone.sees("Write 22 in Chance");
  await phone.tap("Share");
  const link = await phone.page.getByRole("textbox").inputValue();
  assert.equal(link, `${phone.url}#ask?dice=66451&filled=one-pair=12&rolls-left=0`);

  const friend = await phone.secondTab();
  await friend.page.goto(link);
  await friend.sees("Write 22 in Chance");
});
