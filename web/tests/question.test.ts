// The quick question keeps what its link says, and plays for a target or a win.

import assert from "node:assert/strict";
import { phoneTests } from "./support/browser";
import type { Phone } from "./support/phone";

const test = phoneTests();

const linkOf = ({ page }: Phone): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));

async function inDialog(phone: Phone, button: string): Promise<void> {
  const dialog = phone.page.locator("dialog");
  await dialog.getByRole("button", { name: button, exact: true }).click();
  await dialog.waitFor({ state: "detached" });
}

async function fill(phone: Phone, row: string, column: number, button: string): Promise<void> {
  await phone.cell(row, column).getByRole("button").click();
  await inDialog(phone, button);
}

test("another fill mode keeps the position, and a foreign key is passed over", async (phone) => {
  await phone.visit("#ask?dice=11556&mode=forced&round=14&total=130&target=160&fbclid=abc&utm_source=chat");
  await phone.sees("Chance of 160 or more: 5.43%");
  assert.deepEqual(await phone.totals(), ["130"]);
  await phone.tap("Rules and goal");
  await phone.check("radio", "Free");
  await inDialog(phone, "Done");
  const { dice, mode, total, target, filled } = linkOf(phone);
  assert.deepEqual([dice, mode, total, target, filled?.split(",").length], ["11556", "free", "130", "160", 13]);
  await phone.sees(/Chance of 160 or more: \d/);
});

test("the sums and extra bonuses of a link follow a box that is changed", async (phone) => {
  const filled = "ones,twos,threes,fours,fives,three-of-a-kind,four-of-a-kind,full-house,yatzy=50";
  await phone.visit(`#ask?game=yahtzee&filled=${filled}&yahtzee-bonus=100&upper=45&total=260`);
  await fill(phone, "sixes", 0, "18");
  assert.deepEqual([linkOf(phone).upper, linkOf(phone).total], ["63", "313"]);
  assert.match(linkOf(phone).filled ?? "", /yahtzee-bonus=100/);
  await phone.cell("+total").getByText("313").waitFor();
  await fill(phone, "sixes", 0, "Leave the box open");
  await fill(phone, "yatzy", 0, "0");
  assert.deepEqual([linkOf(phone).upper, linkOf(phone).total], ["45", "110"]);
  assert.doesNotMatch(linkOf(phone).filled ?? "", /bonus/);
});

test("Undo takes back the last die, and the sheet is cleared only after a question", async (phone) => {
  await phone.visit("#ask?dice=66451&mode=forced&filled=ones=3");
  await phone.tap("Undo");
  await phone.tapDice("2");
  await phone.button("New dice").waitFor();
  assert.equal(linkOf(phone).dice, "66452");
  await phone.tap("Rules and goal");
  await phone.tap("Clear the sheet");
  await phone.tap("Cancel");
  assert.equal(linkOf(phone).filled, "ones=3");
  await phone.tap("Clear the sheet");
  await phone.page.locator("dialog .danger").click();
  await phone.page.locator(".keypad").waitFor();
  assert.deepEqual(linkOf(phone), { mode: "forced" });
});

test("an opponent is a final score, or a column to fill in", async (phone) => {
  await phone.visit("#ask?dice=66451&mode=forced&round=13&total=105");
  await phone.tap("Rules and goal");
  await phone.check("radio", "The win");
  await phone.page.getByRole("textbox", { name: "Opponent 1: final score" }).fill("140");
  await inDialog(phone, "Done");
  await phone.sees("Chance of winning: 30.08% (exact)");

  await phone.visit(`#ask?dice=66451&rules=${encodeURIComponent('mode = "forced"\nlower = ["chance"]')}&opponent=`);
  await fill(phone, "ones", 1, "4");
  assert.equal(linkOf(phone).opponent, "ones=4");
  await phone.sees(/Chance of winning: \d/);
});
