// Every screen fits its window and passes axe. With SCREENSHOTS set to a folder, each is saved there to be looked at.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import axe from "axe-core";
import { languages, messages } from "../tools/catalogue";
import { phoneTests } from "./support/browser";
import type { Phone } from "./support/phone";

const test = phoneTests();
const record = readFileSync("tests/data/four-players.txt", "utf8");

/** Whatever scrolls sideways, or has text that runs out of its box. */
const OVERFLOWING = `[...document.querySelectorAll("html, main, .sheet, .page, .dock, .banner, button, a, .sheet :is(tbody, tfoot) :is(th, td)")]
  .filter((element) => element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 0)
  .map((element) => element.outerHTML.slice(0, 120))`;

async function tour(phone: Phone, lang: string, name: string, withAxe: boolean): Promise<void> {
  const { page } = phone;
  const label = (id: string): string => messages(lang).get(id) ?? id;
  const tap = (id: string): Promise<void> => phone.tap(label(id));
  let count = 0;
  const look = async (screen: string, sign: string): Promise<void> => {
    await page.locator(sign).first().waitFor();
    const file = `${name}-${String(++count).padStart(2, "0")}-${screen}.png`;
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${file}` });
    assert.deepEqual(await page.evaluate(OVERFLOWING), [], screen);
    if (!withAxe) return;
    await page.evaluate(`if (!window.axe) { ${axe.source} }`);
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run({ resultTypes: ["violations"] })`);
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(
      grave.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
      [],
      screen,
    );
  };
  const lookInDialog = async (screen: string, sign: string): Promise<void> => {
    await look(screen, `dialog ${sign}`);
    await page.keyboard.press("Escape");
  };

  await phone.openRecord(record);
  assert.equal(await page.locator("html").getAttribute("lang"), lang);
  await phone.tapDice("66");
  await phone.settle();
  await look("dice", ".keypad");
  await phone.roll("451");
  await look("advice", ".sheet .cost");
  await tap("page-why");
  await lookInDialog("why", "p:not(.aside)");
  await phone.cell("chance").getByRole("button").click();
  await look("box", ".cell.chosen");
  await page.locator(".actions .primary").click();
  await look("written", ".verdict");
  await phone.roll("66451");
  await phone.change(() => page.locator(".actions .primary").click());
  await look("held", ".status [aria-pressed]");
  await page.locator("thead .player").last().click();
  await lookInDialog("player", ".primary");
  await phone.cell("ones", 1).getByRole("button").click();
  await lookInDialog("correction", ".points-pad");
  await tap("page-menu");
  await look("menu", "dialog .seat");
  await tap("page-review");
  await look("review", ".mistakes");

  await phone.visit();
  await look("home", ".resume");
  await tap("page-new-game");
  await tap("page-add-computer");
  await look("setup", "details");
  await phone.visit("#games");
  await look("games", ".games li");
  await tap("page-progress");
  await look("progress", ".career");
  await tap("page-drills");
  await look("drills", "select");
  await tap("page-drill-start");
  await look("drill", ".tray");
  await tap("train-page-give-up");
  await look("drill-answer", ".marking");
  await phone.visit("#ask?dice=44413&filled=fours=12,chance=22");
  await look("question", ".sheet .cost");
  await phone.visit("#game?id=none");
  await look("missing", ".fault");
}

test("on a phone, light", (phone) => tour(phone, "en", "phone-light", true));
test("on a wide screen, dark", (phone) => tour(phone, "en", "wide-dark", true), {
  viewport: { width: 1280, height: 860 },
  colorScheme: "dark",
});
test("in Icelandic", (phone) => tour(phone, "is", "icelandic", false), { locale: "is-IS" });
test("in German", (phone) => tour(phone, "de", "german", false), { locale: "de-DE" });
test("in Finnish, dark", (phone) => tour(phone, "fi", "finnish", false), { locale: "fi-FI", colorScheme: "dark" });

test("each language can be chosen, and is remembered", async (phone) => {
  assert.equal(languages.length, 7);
  await phone.visit();
  for (const lang of languages) {
    await phone.page.getByRole("combobox").selectOption(lang);
    await phone.button(messages(lang).get("page-new-game") ?? "").waitFor();
  }
  await phone.page.reload();
  await phone.page.locator(`html[lang="${languages.at(-1)}"]`).waitFor();
});
