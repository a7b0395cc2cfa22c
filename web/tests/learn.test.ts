// Getting better: review, progress, drills and the modes.

import assert from "node:assert/strict";
import { phoneTests } from "./support/browser";

const test = phoneTests();

test("a mistake is reviewed, counted in progress, and drilled until it is learnt", async (phone) => {
  await phone.openRecord("Ann: 66666 ones\n");
  await phone.tap("Menu");
  await phone.tap("Review");
  await phone.sees("Played: 0 in Ones");
  await phone.sees("Better: 50 in Yatzy");
  await phone.visit("#games");
  await phone.tap("Progress");
  await phone.page.getByRole("heading", { name: "Ann" }).first().waitFor();

  await phone.tap("Drills");
  await phone.tap("Start the drills");
  await phone.sees("a mistake from one of your games");
  await phone.tap("Write 30 in Chance");
  await phone.sees("This position comes back in the next session.");
  await phone.button("Write 50 in Yatzy: the best move").waitFor();

  await phone.page.reload();
  await phone.tap("Start the drills");
  await phone.sees("one to repeat");
  await phone.tap("Write 50 in Yatzy");
  await phone.sees("Right!");
  for (let left = 9; left > 0; left--) {
    await phone.tap("Next position");
    await phone.tap("Give up");
  }
  await phone.tap("Next position");
  await phone.sees("Answered well: 1 of 10.");
});

const TWO_PLAYERS = "Ann: 66451 keep 456 45613 chance\nBo: 66666 yatzy\nAnn: 55341 keep 345\n";

test("a game is stepped through, with the sheet as it was and the reason for a mistake", async (phone) => {
  await phone.openRecord(TWO_PLAYERS);
  await phone.tap("Menu");
  await phone.tap("Review");
  await phone.tap("Step through the game");
  await phone.sees("Ann, round 1, roll 1");
  assert.match(await phone.page.locator(".verdict-text").innerText(), /the best was hold 6 6\.\s+\S.*%/);
  assert.equal(await phone.cell("chance").innerText(), "");
  await phone.tap("Next mistake");
  await phone.sees("Ann, round 1, roll 2");
  await phone.tap("Next move");
  await phone.sees("No move was better.");
  assert.equal(await phone.cell("chance").innerText(), "19");
});

test("the chosen player is remembered, and a habit leads to its drills", async (phone) => {
  await phone.openRecord(TWO_PLAYERS);
  await phone.visit("#progress");
  await phone.page.getByRole("combobox", { name: "Player" }).selectOption("Bo");
  await phone.page.reload();
  await phone.sees("there is no habit to name");
  assert.equal(await phone.page.locator(".career").count(), 1);
  await phone.page.getByRole("combobox", { name: "Player" }).selectOption("Ann");
  await phone.tap("Drill this habit");
  await phone.sees("The habit to break: Chasing straights.");
  await phone.tap("Start the drills");
  await phone.sees("a mistake from one of your games");
  await phone.tap("Give up");
  await phone.button("Next position").dblclick({ delay: 100 });
  await phone.sees("Position 2 of 10");
  assert.equal(await phone.page.locator(".marking").count(), 0);
});

test("drills that are due are still offered once a game has been played", async (phone) => {
  await phone.visit("#drills");
  await phone.tap("Start the drills");
  await phone.tap("Give up");
  await phone.sees("comes back in the next session");
  await phone.openRecord(TWO_PLAYERS);
  await phone.visit("#drills");
  await phone.tap(/^Yatzy.* 1$/);
  await phone.sees("one to repeat");
});

test("training that cannot be read is left as it is", async (phone) => {
  await phone.visit("#drills");
  await phone.page.evaluate(() => localStorage.setItem("yatzy.training", "nonsense"));
  await phone.tap("Start the drills");
  await phone.sees("the saved training is damaged at line 1");
  assert.equal((await phone.storage())["yatzy.training"], "nonsense");
});

test("the three modes are compared", async (phone) => {
  await phone.visit("#modes");
  const row = phone.page.getByRole("row", { name: /^Expected score/ });
  assert.deepEqual((await row.innerText()).split("\t"), ["Expected score", "248.4400", "173.7911", "122.5585"]);
  assert.equal(await phone.page.locator(".chart .area").count(), 3);
  if (process.env.SCREENSHOTS) await phone.page.screenshot({ path: `${process.env.SCREENSHOTS}/modes.png` });
});
