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
    await phone.tap("Hint");
  }
  await phone.tap("Next position");
  await phone.sees("Answered well: 1 of 10.");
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
