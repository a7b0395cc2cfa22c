// Measures the built page under Chromium, beside the native program whose path is the argument.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { launch, PHONE } from "../tests/support/browser";
import { startHost } from "../tests/support/host";
import { Phone, seededDie } from "../tests/support/phone";
import { builtFiles, gzippedBytes } from "./size";

const RUNS = 7;
const SLOWDOWN = 4;

const files = builtFiles();
const [host, browser] = [await startHost(), await launch()];

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))] ?? Number.NaN;
}

function report(what: string, value: number, unit: string, most?: number): void {
  const verdict = most === undefined ? "" : `  (at most ${most}${value > most ? ": MISSED" : ""})`;
  console.log(`${what.padEnd(50)}${value.toFixed(unit === "times" ? 2 : 0).padStart(7)} ${unit}${verdict}`);
  if (most !== undefined && !(value <= most)) process.exitCode = 1;
}

/** Opening or closing a page keeps the browser busy for a while, which would slow whatever is timed next. */
const calm = (): Promise<void> => setTimeout(1500);

async function onNewPhone<T>(use: (phone: Phone) => Promise<T>): Promise<T> {
  const context = await browser.newContext({ ...PHONE, reducedMotion: "no-preference" });
  const page = await context.newPage();
  await calm();
  return use(new Phone(page, host.url)).finally(() => context.close().then(calm));
}

function nativeSolve(program: string): number {
  const folder = mkdtempSync(join(tmpdir(), "yatzy-bench-"));
  const flags = ["solve", "--mode", "free", "--threads", "1", "--json", "--tables", folder];
  const output = execFileSync(program, flags, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });
  rmSync(folder, { recursive: true });
  return 1000 * Number(/"seconds": *([\d.]+)/.exec(output)?.[1]);
}

/** The first question to a new worker, once that has started. */
async function pageSolve(phone: Phone): Promise<number> {
  await phone.page.goto(`${phone.url}icon.svg`);
  return phone.page.evaluate(`(async () => {
    const worker = new Worker("${files.find((name) => name.includes("worker-"))}", { type: "module", name: "adviser" });
    const ask = (name, input) => new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => data.kind === "progress" || (data.kind === "reply" ? resolve : reject)(data.cause);
      worker.postMessage({ id: 0, lang: "en", name, input });
    });
    await ask("languages", []);
    const start = performance.now();
    await ask("ask", { rules: { keys: {} }, question: { dice: "66451" } });
    return performance.now() - start;
  })()`);
}

async function firstScreen(phone: Phone): Promise<number> {
  await phone.page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector("main")) window.shown ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await phone.visit();
  return phone.page.evaluate("window.shown");
}

/** Chromium slows only the page's own thread, so a worker waits before each reply for what it would have taken. */
const SLOW_WORKER = `{
  const [hear, say] = [self.onmessage, self.postMessage];
  let start;
  self.onmessage = (event) => { start = performance.now(); hear(event); };
  self.postMessage = (message) => {
    const end = start + ${SLOWDOWN} * (performance.now() - start);
    while (performance.now() < end);
    start = end;
    say(message);
  };
}`;

/** Taps a die, and waits until the advice is on the page and laid out. */
const timedTap = (face: number): string => `new Promise((resolve) => {
  const start = performance.now();
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".sheet .cost")?.offsetHeight) return;
    observer.disconnect();
    resolve(performance.now() - start);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  document.querySelector('.keypad [data-face="${face}"]').click();
})`;

/** Of every roll in a game of four. */
async function adviceTimes(phone: Phone, isSlowed: boolean): Promise<number[]> {
  const [{ page }, die, times] = [phone, seededDie(1), [] as number[]];
  await phone.start({ names: ["Ann", "Bo", "Cy", "Di"] });
  await phone.settle();
  if (isSlowed) {
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    for (const worker of page.workers()) await worker.evaluate(SLOW_WORKER);
  }
  while (!(await page.locator(".result").isVisible())) {
    const due = await page.locator(".slot.empty").count();
    await page.keyboard.type(Array.from({ length: due - 1 }, die).join(""));
    // A player's taps are some way apart.
    await page.waitForTimeout(100);
    times.push(await page.evaluate(timedTap(die())));
    await phone.change(() => page.locator(".dock .primary").click());
    await phone.settle();
  }
  return times;
}

report("Every file, gzipped", gzippedBytes() / 1000, "kB");

const [native, inPage, opening]: [number[], number[], number[]] = [[], [], []];
for (let run = 0; run < RUNS; run++) {
  native.push(nativeSolve(process.argv[2] ?? "yatzy"));
  inPage.push(await onNewPhone(pageSolve));
  opening.push(await onNewPhone(firstScreen));
}
report("First screen of a first visit, median", percentile(opening, 0.5), "ms");
report("Solving Yatzy natively on one thread, median", percentile(native, 0.5), "ms");
report("Solving Yatzy in a new worker, median", percentile(inPage, 0.5), "ms");
report("  against native", percentile(inPage, 0.5) / percentile(native, 0.5), "times", 2.5);

for (const isSlowed of [false, true]) {
  const times = await onNewPhone((phone) => adviceTimes(phone, isSlowed));
  report(
    `Last die to advice${isSlowed ? `, CPU ${SLOWDOWN} times slower` : ""}, median`,
    percentile(times, 0.5),
    "ms",
    50,
  );
  report(`  95th percentile of ${times.length} rolls`, percentile(times, 0.95), "ms", 50);
}
await browser.close();
await host.close();
