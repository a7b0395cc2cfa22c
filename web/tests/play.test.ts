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
  await phone.tap("Throw the dice");
  await phone.sees(/^Chance of winning/);
  await phone.playOut();
  const best = Math.max(...(await phone.totals()).map(Number));
  await phone.sees(new RegExp(`(wins|tie) with ${best} points`));

  await phone.tap("Menu");
  assert.ok(await phone.button(/^Leave ?: Ann$/).isDisabled(), "nobody leaves a finished game");
  const finished = phone.page.url();
  await phone.start({ names: ["Cy", "Di"], game: "Yatzy", pick: ["Off"] });
  await phone.page.goto(finished);
  await phone.tap("Play again");
  await phone.sees("Round 1 of 13");
  await phone.sees("Ann: your throw");
  assert.deepEqual(await phone.page.locator("thead .name").allInnerTexts(), ["Ann", "Computer"]);
});

test("the coach hides the advice, and speaks of a real mistake", async (phone) => {
  await phone.start({ pick: ["Coach"] });
  await phone.roll("66666");
  await phone.settle();
  assert.equal(await phone.page.locator(".cost").count(), 0);
  await phone.tap("Hint");
  await phone.button("Write 50 in Yatzy: the best move").waitFor();
  await phone.page.reload();
  await phone.settle();
  await phone.write("ones");
  await phone.sees(/That costs .* the best was 50 in Yatzy/);
  assert.match(await phone.record(), /66666 .*\*/, "the move is marked as advised");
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
  await phone.tap(/^Leave ?: Bo$/);
  await phone.sees("Does Bo leave the game?");
  await phone.change(() => phone.tap("Leave"));
  await phone.tap("Menu");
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
  assert.equal(await phone.page.getByRole("rowheader", { name: "Saved rolls" }).count(), 1);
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
  const whileSolving = await phone.page.locator(".sheet").boundingBox();
  await phone.start({ game: "Maxi Yatzy", pick: ["Off"] });
  assert.deepEqual(await phone.page.locator(".sheet").boundingBox(), whileSolving);
});

test("the eraser gives the turn, and moves and clears a box, and each is undone", async (phone) => {
  await phone.start({ names: ["Ann", "Bo", "Cy"], pick: ["Off"] });
  await phone.enter("chance", 0, 25);
  await phone.tap("Cy");
  await phone.change(() => phone.tap("Give the turn"));
  await phone.sees("Cy: tap your dice");
  await phone.enter("sixes", 2, 18);
  await phone.cell("chance", 0).getByRole("button").click();
  await phone.change(() => phone.page.locator("dialog").getByRole("button", { name: "Bo", exact: true }).click());
  assert.deepEqual(await phone.totals(), ["0", "25", "18"]);
  await phone.tapDice("12");
  await phone.cell("sixes", 2).getByRole("button").click();
  await phone.change(() => phone.tap("Clear the box"));
  await phone.page.reload();
  await phone.sees("Ann: tap your dice");
  assert.deepEqual(await phone.totals(), ["0", "25", "0"]);

  await phone.change(() => phone.tap("Undo"));
  await phone.sees("Undone for Cy: Sixes cleared.");
  for (const face of [2, 1]) {
    await phone.tap("Undo");
    await phone.sees(`Undone: the die showing ${face}.`);
  }
  await phone.change(() => phone.tap("Undo"));
  assert.deepEqual(await phone.totals(), ["25", "0", "18"]);
});

test("undoing a repair that took the turn away brings back the dice that were tapped", async (phone) => {
  await phone.openRecord("players: Ann, Bo\nadvice: off\n\nAnn: ones=1\n");
  await phone.tapDice("12");
  await phone.cell("ones").getByRole("button").click();
  await phone.change(() => phone.tap("Clear the box"));
  await phone.sees("Ann: tap your dice");
  assert.equal(await phone.page.locator(".slot.empty").count(), 5);
  await phone.change(() => phone.tap("Undo"));
  await phone.roll("345");
  assert.match(await phone.record(), /Bo: .*12345/);
});

test("one tap passes the dice on round the table, past a player who is behind", async (phone) => {
  await phone.openRecord("players: Ann, Bo, Cy\nadvice: off\n\nAnn: ones=1\n");
  await phone.sees("Bo: tap your dice");
  assert.equal(await phone.page.locator(".pass-on").count(), 0);
  await phone.tap("Cy");
  await phone.change(() => phone.tap("Give the turn"));
  await phone.enter("ones", 2, 2);
  await phone.change(() => phone.tap("Give the turn Ann"));
  await phone.enter("twos", 0, 4);
  await phone.change(() => phone.tap("Give the turn Cy"));
  await phone.sees("Cy: tap your dice");
});

test("an extra bonus is noted by points, outlasts a correction, and is changed in its own cell", async (phone) => {
  await phone.openRecord("game: yahtzee\n\nAnn: yahtzee=50\nAnn: fours=12\nAnn: fives=15\n");
  await phone.cell("chance").getByRole("button").click();
  await phone.check("checkbox", "With the extra bonus of 100");
  await phone.change(() => phone.tap("20"));
  await phone.enter("chance", 0, 25);
  assert.deepEqual(await phone.totals(), ["202"]);
  await phone.cell("+extra").getByRole("button").click();
  await phone.change(() => phone.page.getByRole("checkbox", { name: "Chance: 25", checked: true }).click());
  assert.deepEqual(await phone.totals(), ["102"]);
});

test("a refused repair says why, and a tap on the same spot then repairs nothing", async (phone) => {
  const { page } = phone;
  const record = "game: yahtzee\nplayers: Ann, Bo\n\nAnn: yahtzee=50\nBo: ones=1\nAnn: fives=25\n";
  await phone.openRecord(record);
  await phone.cell("fives").getByRole("button").click();
  await page.getByRole("checkbox").click();
  const stored = await phone.record();
  const { x = 0, y = 0 } = (await phone.button("25").boundingBox()) ?? {};
  await page.mouse.click(x + 9, y + 9);
  await phone.sees(/so the extra bonus stays/i);
  await page.mouse.click(x + 9, y + 9);
  assert.equal(await phone.record(), stored);
  await page.reload();
  await phone.enter("fives", 0, 10);
  assert.deepEqual(await phone.totals(), ["60", "1"]);
});

test("first-roll points show in the open boxes, and only on the first roll", async (phone) => {
  await phone.openRecord("game: generala\nplayers: Ann\n");
  await phone.roll("33344");
  await phone
    .button(/^Write 35 in Full/)
    .first()
    .waitFor();
  await phone.settle();
  await phone.tap("All moves");
  await phone.tap(/^Hold 3 3 3,/);
  await phone.change(() => phone.page.locator(".actions .primary.own").click());
  await phone.roll("44");
  await phone.write("full-house");
  assert.deepEqual(await phone.totals(), ["30"]);
});

test("a computer's turn is shown move by move, or skipped", async (phone) => {
  const { page } = phone;
  await page.clock.install();
  await phone.start({ names: ["Ann"], computers: 1, pick: ["Forced", "Off"] });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await phone.enter("ones", 0, 3);
  await phone.button("Skip ahead").waitFor();
  assert.equal(await page.locator(".tray .slot:not(.empty)").count(), 5);
  assert.equal(await phone.cell("ones", 1).innerText(), "");
  await page.clock.resume();
  await phone.cell("ones", 1).getByRole("button").waitFor();
  await phone.sees("Ann: tap your dice");

  await page.clock.pauseAt(Date.now() + 7_200_000);
  await phone.enter("twos", 0, 6);
  await phone.tap("Skip ahead");
  await phone.sees(/: Computer writes \d+ in Twos/);
});

test("a game is given a target from its menu", async (phone) => {
  await phone.start({ names: ["Ann"], pick: ["Forced"] });
  await phone.tap("Menu");
  await phone.check("radio", "A target");
  await phone.change(() => phone.page.getByRole("textbox", { name: "Score to reach" }).fill("120"));
  await phone.tap("Close");
  await phone.roll("11456");
  await phone.sees(/120.*%/);
});

test("a browser that gets a known table wrong gives no advice, and keeps the score", async (phone) => {
  // No such browser is at hand, so the known value is changed in the engine instead.
  const bytesOf = (value: number): Buffer => Buffer.from(Float64Array.of(value).buffer);
  await phone.page.context().route("**/*.wasm", async (route) => {
    const body = await (await route.fetch()).body();
    for (const known of [94.64959, -94.64959]) {
      const at = body.indexOf(bytesOf(known));
      if (at >= 0) bytesOf(known + 1).copy(body, at);
    }
    await route.fulfill({ body, contentType: "application/wasm" });
  });
  await phone.start();
  await phone.sees("gets a test calculation wrong");
  await phone.roll("66451");
  await phone.write("chance");
  assert.deepEqual(await phone.totals(), ["22", "0"]);
});
