// The page under a hurried finger: double taps, dice too many, reloads and Back.

import assert from "node:assert/strict";
import type { Locator } from "playwright-core";
import { phoneTests } from "./support/browser";
import { type Phone, seededDie } from "./support/phone";

const test = phoneTests();

const sorted = (dice: number[]): string => dice.toSorted().join("");
const key = (phone: Phone, face: number): Locator => phone.page.locator(`.keypad [data-face="${face}"]`);
const largeButton = (phone: Phone): Locator => phone.page.locator(".actions .primary");

async function centre(target: Locator): Promise<{ x: number; y: number }> {
  await target.waitFor();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps, and taps the same spot again once the page has answered: too late to pass for a double tap. */
async function tapTwice(phone: Phone, target: Locator): Promise<void> {
  const { x, y } = await centre(target);
  await phone.change(() => phone.page.mouse.click(x, y));
  await phone.settle();
  await phone.page.mouse.click(x, y);
}

/** A finger's double tap. The touches carry their own times, so a slow machine does not part them. */
async function doubleTap(phone: Phone, target: Locator, between?: () => Promise<void>, gap = 0.35): Promise<void> {
  const [point, start] = [await centre(target), Date.now() / 1000];
  const session = await phone.page.context().newCDPSession(phone.page);
  for (const timestamp of [start, start + gap]) {
    // Sent together, or a slow machine makes a long press of them.
    await Promise.all([
      session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 }),
    ]);
    await between?.();
  }
}

/** Each turn of the stored record as its rolls and holds, without the player, the box and the marks. */
async function storedTurns(phone: Phone): Promise<string[]> {
  const turns = (await phone.record()).split("\n").filter((line) => /^(Ann|Bo): /.test(line));
  return turns.map((line) => line.match(/keep (\d+|-)|\b\d{5}\b/g)?.join(" ") ?? "");
}

/** What the advice holds, or `null` if it is to write a box. */
async function advisedHold(phone: Phone): Promise<number[] | null> {
  await phone.settle();
  const words = await phone.page.locator(".actions .primary:not(.own)").innerText();
  return words.startsWith("Write") ? null : [...(words.match(/^Hold ([\d ]+)/)?.[1]?.match(/\d/g) ?? [])].map(Number);
}

interface Habits {
  /** Enters a roll. */
  enter(held: number[], rolled: number[]): Promise<void>;
  /** Takes the advice. */
  move(): Promise<void>;
}

/** Plays by the advice, and returns the turns as they were meant. */
async function play(phone: Phone, turns: number, die: () => number, habits: Habits): Promise<string[]> {
  const meant: string[] = [];
  while (meant.length < turns) {
    const steps: string[] = [];
    for (let held: number[] | null = []; held; ) {
      const rolled = Array.from({ length: 5 - held.length }, die);
      await habits.enter(held, rolled);
      steps.push(sorted([...held, ...rolled]));
      held = await advisedHold(phone);
      if (held) steps.push(`keep ${sorted(held) || "-"}`);
      await habits.move();
    }
    meant.push(steps.join(" "));
  }
  return meant;
}

/** Each roll gets one slip or detour, by the throw of a die. */
function hurried(phone: Phone, whim: () => number): Habits {
  const { page } = phone;
  const tap = (dice: number[]): Promise<void> => page.keyboard.type(dice.join(""));
  const reload = async (): Promise<void> => {
    await page.reload();
    await phone.settle();
  };
  const enter = async (held: number[], rolled: number[]): Promise<void> => {
    const [first, last, slip] = [rolled.slice(0, -1), rolled.at(-1) ?? 0, whim()];
    const meant = [...held, ...rolled];
    let taps = rolled;
    if (slip === 1) {
      taps = [...rolled, last];
      await tap(first);
      await doubleTap(phone, key(phone, last));
    } else if (slip === 2) {
      taps = [...rolled, whim()];
      await phone.tapDice(taps.join(""));
    } else if (slip === 3) {
      taps = whim() > 3 ? meant : meant.toReversed();
      await phone.tapDice(taps.join(""));
    } else if (slip === 4) {
      const wrong = (last % 6) + 1;
      await phone.change(() => tap([...first, wrong]));
      await phone.change(() => phone.tap("Undo"));
      await phone.sees(`Undone: the die showing ${wrong}.`);
      await tap([last]);
    } else {
      await tap(first);
      if (slip === 5 && whim() > 4) await reload();
      else {
        await page.locator(".corner button").click();
        await page.locator("dialog").waitFor();
        await page.goBack();
        await page.locator("dialog").waitFor({ state: "detached" });
      }
      await tap([last]);
    }
    // The page either shows the dice that were meant, or asks.
    const faces = sorted(meant).split("");
    const asked = page.locator(".readings button", { has: page.getByRole("img", { name: faces.join(" ") }) });
    const each = faces.map((face, at) => `:has(> .slot:nth-child(${at + 1})[aria-label$="${face}"])`).join("");
    const shown = page.locator(`.dock:has(.actions .primary) .tray${each}`);
    if (taps.length === 5 && held.length > 0 && isAmbiguous(held, taps)) await asked.click();
    await shown.waitFor();
  };
  const move = (): Promise<void> =>
    whim() > 3 ? tapTwice(phone, largeButton(phone)) : phone.change(() => doubleTap(phone, largeButton(phone)));
  return { enter, move };
}

/** Whether five taps hold the held dice, and are also the new dice and one slip, with another outcome. */
function isAmbiguous(held: number[], taps: number[]): boolean {
  const [surplus, lastNew] = [taps.slice(5 - held.length), taps[4 - held.length]];
  const count = (dice: number[], face: number): number => dice.filter((each) => each === face).length;
  const holdsHeld = held.every((face) => count(taps, face) >= count(held, face));
  const isOneSlip = surplus.length === 1 || surplus.every((face) => face === lastNew);
  return holdsHeld && isOneSlip && sorted(surplus) !== sorted(held);
}

for (const { names, game, turns, seed } of [
  { names: ["Ann"], game: "Yatzy", turns: 15, seed: 21 },
  { names: ["Ann", "Bo"], game: "Yahtzee", turns: 26, seed: 22 },
]) {
  test(`a hurried game of ${game} is stored as it was meant`, async (phone) => {
    await phone.start({ names, game });
    const meant = await play(phone, turns, seededDie(seed), hurried(phone, seededDie(seed * 1000)));
    await phone.page.locator(".result").waitFor();
    assert.deepEqual(await storedTurns(phone), meant);
  });
}

test("a turn by the advice takes a tap for each die and each move, and no more", async (phone) => {
  const { page } = phone;
  await phone.start();
  await page.evaluate(`window.taps = 0; addEventListener("click", () => window.taps++)`);
  // By script, which is many times quicker, and no less a click on what the player would tap.
  const click = (selectors: string[]): Promise<void> =>
    phone.change(() =>
      page.evaluate((all) => {
        for (const selector of all) document.querySelector<HTMLElement>(selector)?.click();
      }, selectors),
    );
  let least = 0;
  const meant = await play(phone, 10, seededDie(1), {
    enter: (_, rolled) => {
      least += rolled.length + 1;
      return click(rolled.map((face) => `.keypad [data-face="${face}"]`));
    },
    move: () => click([".actions .primary"]),
  });
  assert.deepEqual(await storedTurns(phone), meant);
  assert.equal(await page.evaluate("window.taps"), least);
});

test("no row of the dock moves in a turn, and each of its targets is 44 px", async (phone) => {
  const layout = async (): Promise<unknown> => {
    await phone.settle();
    const boxes = await phone.page
      .locator(".dock button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
    for (const { width, height } of boxes) assert.ok(Math.min(width, height) >= 44, `${width} by ${height}`);
    const rows = [".status .round", ".tray", ".keypad", ".actions"];
    return Promise.all(rows.map((row) => phone.page.locator(row).first().boundingBox()));
  };
  await phone.start({ pick: ["Forced"] });
  const first = await layout();
  await phone.roll("11456");
  assert.deepEqual(await layout(), first);
  await phone.change(() => largeButton(phone).click());
  assert.deepEqual(await layout(), first);
  await phone.roll("223");
  await phone.write("ones");
  assert.deepEqual(await layout(), first);
});

test("a row only chooses its box, and Undo takes back the box, the choice and then one die", async (phone) => {
  await phone.start({ pick: ["Off"] });
  await phone.roll("44513");
  await phone.page.getByRole("rowheader", { name: "Fours" }).dblclick();
  await phone.page.locator(".cell.chosen").waitFor();
  await phone.page.reload();
  await phone.page.locator(".cell.chosen").waitFor();
  assert.deepEqual(await phone.totals(), ["0", "0"]);
  await phone.change(() => largeButton(phone).click());
  await phone.tap("Undo");
  await phone.sees("Undone for Ann: 8 in Fours.");
  await phone.cell("chance").getByRole("button").click();
  await phone.tap("Undo");
  await phone.sees("Undone: the move that you had chosen.");
  await phone.tap("Undo");
  await phone.sees("Undone: the die showing 3.");
  await phone.roll("4");
  await phone.write("fours");
  assert.deepEqual(await phone.totals(), ["12", "0"]);
});

test("all five dice can be chosen for good, and must include the held ones", async (phone) => {
  await phone.start({ names: ["Ann"], pick: ["Forced"] });
  await phone.roll("11456");
  await phone.change(() => phone.tap(/^Hold 1 1,/));
  await phone.tap("All 5");
  await phone.sees("Ann: tap all 5 dice");
  await phone.tapDice("2345");
  await phone.sees("The 5 was not counted: the held dice are still missing.");
  await phone.roll("11");
  await phone.change(() => phone.tap(/^Hold 1 1,/));
  await phone.sees("Ann: tap all 5 dice");
  assert.deepEqual(await storedTurns(phone), ["11456 keep 11 11234 keep 11"]);
});

test("the keypad invites more taps while those so far may be the held dice", async (phone) => {
  await phone.start({ names: ["Ann"] });
  await phone.roll("66661");
  await phone.change(() => phone.tap(/^Hold 6 6 6 6,/));
  await phone.roll("6");
  await phone.sees("Tapping all 5? Then tap 4 more.");
  assert.equal(await phone.page.locator(".keypad.idle").count(), 0);
  await phone.tapDice("2666");
  await phone.page.locator(".keypad.idle").waitFor();
  assert.deepEqual(await storedTurns(phone), ["16666 keep 6666 26666"]);
});

test("with the page's dice, a second tap on a move does not make the next", async (phone) => {
  await phone.start({ names: ["Ann"], pick: ["Forced", "On the screen"] });
  await tapTwice(phone, phone.button("Throw the dice"));
  await tapTwice(phone, largeButton(phone));
  await phone.page.reload();
  await phone.sees("Ann: your throw");
  assert.equal((await storedTurns(phone)).join(" ").match(/\d{5}/g)?.length, 2);
});

test("a double tap starts one game, and passes through no dialog", async (phone) => {
  const { page } = phone;
  await phone.setUp({ pick: ["Off"] });
  await doubleTap(phone, phone.button("Start the game"));
  await phone.sees("Ann: tap your dice");
  // The dialog comes up with a number under the finger.
  await doubleTap(phone, phone.cell("chance").getByRole("button"), () => page.locator("dialog").waitFor());
  await doubleTap(phone, phone.button("25"), () => page.locator("dialog").waitFor({ state: "detached" }), 0.7);
  await phone.sees("Bo: tap your dice");
  assert.deepEqual(await phone.totals(), ["25", "0"]);
  assert.equal(await page.locator(".slot.empty").count(), 5);
  assert.equal(Object.keys(await phone.storage()).filter((name) => name.startsWith("yatzy.game.")).length, 1);
});

test("Back closes a dialog, and otherwise leaves the screen at once", async (phone) => {
  const { page } = phone;
  await phone.start({ pick: ["Off"] });
  await phone.tap("Menu");
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await phone.enter("chance", 0, 25);
  await phone.enter("ones", 1, 2);
  await page.goBack();
  await phone.button("Start the game").waitFor();
});
