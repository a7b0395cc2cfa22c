// Games at the table.

import assert from "node:assert/strict";
import { phoneTests } from "./support/browser";
import { seededDie } from "./support/phone";

const test = phoneTests();

test("a turn: the advice, its cost on every box, why, another hold, and undo", async (phone) => {
  const { page } = phone;
  await phone.start();
  await phone.roll("66451");
  await phone.button("Hold 6 6, roll 1 4 5").waitFor();
  await phone.sees("Expected final score: 249.28");
  assert.equal(await page.getByRole("button", { name: "Hold the 6", pressed: true }).count(), 2);
  assert.equal(await page.getByRole("button", { name: /^Write \d+ in .*: costs \d/ }).count(), 15);

  await phone.tap("Why?");
  await page.locator("dialog").getByText(/0\.71/).waitFor();
  await phone.tap("Close");
  await phone.tap("Hold the 5");
  await phone.change(() => phone.tap(/^Hold 5 6 6, roll 1 4 costs/));
  await phone.sees(/That costs .* the best was hold 6 6/);
  await phone.change(() => phone.tap("Undo"));
  await phone.change(() => phone.tap("Hold 6 6, roll 1 4 5"));
  await phone.roll("622");
  await phone.write("full-house");
  await phone.sees("Bo: tap your dice");
  assert.deepEqual(await phone.totals(), ["22", "0"]);
});

test("a whole game with real dice, by keyboard, reviews as free of mistakes", async (phone) => {
  await phone.start({ names: ["Ann"] });
  await phone.playOut(seededDie(7));
  const [total] = await phone.totals();
  await phone.sees(`Ann finishes with ${total} points.`);
  await phone.tap("Review");
  await phone.sees("No noted move could have been better.");
  await phone.page.getByRole("img", { name: /through the game/ }).waitFor();
});

test("a whole game to win against the computer, with thrown dice", async (phone) => {
  await phone.start({ names: ["Ann"], computers: 1, game: "Yahtzee", pick: ["Forced", "On the screen", "The win"] });
  await phone.sees(/^Chance of winning/);
  await phone.playOut();
  const best = Math.max(...(await phone.totals()).map(Number));
  await phone.sees(new RegExp(`(wins|tie) with ${best} points`));
});

test("the coach hides the advice, and speaks of a real mistake", async (phone) => {
  await phone.start({ pick: ["Coach"] });
  await phone.roll("66666");
  await phone.settle();
  assert.equal(await phone.page.locator(".cost").count(), 0);
  await phone.tap("Hint");
  await phone.button("Write 50 in Yatzy: the best move").waitFor();
  await phone.write("ones");
  await phone.sees(/That costs .* the best was 50 in Yatzy/);
  await phone.tap("Why?");
  await phone.page
    .locator("dialog")
    .getByText(/0 in Ones/)
    .waitFor();
});

test("keeping the score alone: points, last dice, corrections, joining and leaving", async (phone) => {
  await phone.start({ pick: ["Off"] });
  await phone.enter("sixes", 0, 24);
  await phone.page.getByRole("img", { name: "39 points to the bonus" }).waitFor();
  await phone.roll("44413");
  await phone.write("chance", 1);
  await phone.enter("sixes", 0, 18);
  await phone.cell("chance", 1).getByRole("button").click();
  await phone.page.getByRole("combobox").selectOption("fours");
  await phone.change(() => phone.tap("12"));
  assert.deepEqual(await phone.totals(), ["18", "12"]);

  await phone.tap("Menu");
  const name = phone.page.getByRole("textbox");
  await name.fill("ann");
  await phone.tap("Join");
  await phone.page.locator("dialog").getByRole("alert").waitFor();
  await name.fill("Cy");
  await phone.change(() => phone.tap("Join"));
  await phone.change(() => phone.tap(/^Leave ?: Bo$/));
  assert.match(await phone.download("Save the game as a file"), /Bo: \.\.\. 13444 chance/);
  await phone.tap("Close");
  await phone.sees("Cy: tap your dice");
  assert.equal(phone.page.workers().length, 1, "nothing is solved");
});

test("a sheet too large to solve is kept all the same, with its saved rolls", async (phone) => {
  await phone.setUp({ game: "Maxi Yatzy" });
  await phone.page.getByText("House rules").click();
  await phone.check("checkbox", "Unused rolls are saved");
  await phone.sees(/advice starts in round \d+/);
  await phone.tap("Start the game");
  await phone.roll("123456");
  await phone.write("full-straight");
  assert.equal(await phone.cell("+saved").innerText(), "2");
  await phone.enter("ones", 1, 3);
  await phone.roll("112233");
  await phone.sees("Ann: 4 rolls left");
  await phone.sees(/advice starts in round \d+/);
});

test("a long solve shows progress, leaves the sheet usable, and can be cancelled", async (phone) => {
  await phone.start({ game: "Maxi Yatzy" });
  await phone.page.getByRole("progressbar").waitFor();
  await phone.enter("sixes", 0, 30);
  await phone.tap("Cancel");
  await phone.sees("Preparing the advice was cancelled.");
  await phone.enter("ones", 1, 2);
  assert.deepEqual(await phone.totals(), ["30", "2"]);
  await phone.tap("Prepare the advice");
  await phone.page.getByRole("progressbar").waitFor();
});
