// The guide.

import assert from "node:assert/strict";
import { phoneTests } from "./support/browser";

const test = phoneTests();

test("the guide is for the rules of its link, and prints on one page", async (phone) => {
  await phone.visit("#guide?mode=upper-first");
  await phone.sees("Write 5 in Ones");
  await phone.visit("#guide?mode=free");
  await phone.sees("Write 50 in Yatzy");
  await phone.sees("If you must write a 0");
  await phone.sees("simulated games");
  const printed = await phone.page.pdf({ preferCSSPageSize: true });
  assert.equal(printed.toString("latin1").match(/\/Type \/Page\b/g)?.length, 1);
});
