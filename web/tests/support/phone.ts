// What a player does with the page.

import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export interface Choices {
  names?: string[];
  computers?: number;
  game?: string;
  /** The labels of options to pick, such as `Coach`. */
  pick?: string[];
}

export class Phone {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async visit(hash = ""): Promise<void> {
    await this.page.goto(this.url + hash);
    await this.page.locator("main").waitFor();
  }

  async secondTab(): Promise<Phone> {
    return new Phone(await this.page.context().newPage(), this.url);
  }

  button(name: string | RegExp): Locator {
    const exact = true;
    return this.page.getByRole("button", { name, exact }).or(this.page.getByRole("link", { name, exact }));
  }

  /** A box that a tap only chooses is then written too. */
  async tap(name: string | RegExp): Promise<void> {
    const button = this.button(name).first();
    const isBox = await button.evaluate((element) => element.matches('.cell[aria-pressed="false"]'));
    await button.click();
    if (isBox) await this.confirmBox();
  }

  private async confirmBox(): Promise<void> {
    await this.page.locator(".cell.chosen").waitFor();
    await this.page.locator(".actions .primary").click();
  }

  /** Playwright's own `check` does not wait for a control that shows what the engine replies. */
  async check(role: "radio" | "checkbox", name: string): Promise<void> {
    await this.page.getByRole(role, { name, exact: true }).click();
    await this.page.getByRole(role, { name, exact: true, checked: true }).waitFor();
  }

  /** Waits until the text is on the screen. */
  async sees(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async setUp({ names = ["Ann", "Bo"], computers = 0, game, pick = [] }: Choices = {}): Promise<void> {
    await this.visit("#new");
    const seats = this.page.locator(".seat");
    while ((await seats.count()) < names.length) await this.tap("Add a player");
    while ((await seats.count()) > names.length) await seats.last().getByRole("button").click();
    for (const [at, name] of names.entries()) await seats.nth(at).getByRole("textbox").fill(name);
    for (let added = 0; added < computers; added++) await this.tap("Add a computer");
    if (game) await this.page.getByRole("combobox", { name: "Game" }).selectOption({ label: game });
    for (const name of pick) await this.check("radio", name);
  }

  async start(choices?: Choices): Promise<void> {
    await this.setUp(choices);
    await this.tap("Start the game");
    await this.page.locator(".dock").waitFor();
  }

  /** Does something that changes the game, and waits until that is shown. */
  async change(action: () => Promise<void>): Promise<void> {
    const step = await this.page.locator(".dock").getAttribute("data-step");
    await action();
    await this.page.locator(`.dock:not([data-step="${step}"])`).waitFor();
  }

  async tapDice(faces: string): Promise<void> {
    for (const face of faces) await this.page.locator(`.keypad [data-face="${face}"]`).click();
  }

  roll(faces: string): Promise<void> {
    return this.change(() => this.tapDice(faces));
  }

  /** Waits for the advice, and skips the computer's turns. */
  async settle(): Promise<void> {
    await this.page.locator('.dock[aria-busy="false"]').waitFor();
    await this.page.evaluate(() => document.querySelector<HTMLElement>(".skip")?.click());
    await this.page.locator(".skip").waitFor({ state: "detached" });
  }

  cell(row: string, seat = 0): Locator {
    return this.page.locator(`tr[data-row="${row}"] td`).nth(seat);
  }

  write(row: string, seat = 0): Promise<void> {
    return this.change(async () => {
      await this.cell(row, seat).getByRole("button").click();
      await this.confirmBox();
    });
  }

  /** Enters or corrects a box by its points. */
  async enter(row: string, seat: number, points: number): Promise<void> {
    await this.cell(row, seat).getByRole("button").click();
    await this.change(() =>
      this.page
        .locator("dialog")
        .getByRole("button", { name: `${points}`, exact: true })
        .click(),
    );
  }

  totals(): Promise<string[]> {
    return this.page.locator("tr.total td").allInnerTexts();
  }

  /** Takes every piece of advice to the end of the game, by keyboard, with `throwDie` for any real dice. */
  async playOut(throwDie?: () => number): Promise<void> {
    const { page } = this;
    for (;;) {
      await this.settle();
      if (await page.locator(".result").isVisible()) return;
      const due = throwDie ? await page.locator(".slot.empty").count() : 0;
      const keys = Array.from({ length: due }, () => throwDie?.()).join("");
      await this.change(() => (due > 0 ? page.keyboard.type(keys) : page.keyboard.press("Enter")));
    }
  }

  async upload(button: string, name: string, contents: string | Buffer): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.tap(button)]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
  }

  async openRecord(record: string | Buffer): Promise<void> {
    await this.visit();
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.page.locator(".home > footer button").click(),
    ]);
    await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
    await this.page.locator(".dock").waitFor();
  }

  async download(button: string): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(button)]);
    return readFile(await download.path(), "utf8");
  }

  /** The stored record of the game on the screen. */
  async record(): Promise<string> {
    const id = new URLSearchParams(this.page.url().split("?")[1]).get("id");
    return JSON.parse((await this.storage())[`yatzy.game.${id}`] ?? "").record;
  }

  storage(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

/** The same dice in every run. */
export function seededDie(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return 1 + (state % 6);
  };
}
