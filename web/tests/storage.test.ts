// Nothing is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { phoneTests } from "./support/browser";
import type { Phone } from "./support/phone";

const test = phoneTests();
const installable = { serviceWorkers: "allow" } as const;

const installed = (page: Page): Promise<unknown> => page.waitForFunction(() => navigator.serviceWorker.controller);

async function store(phone: Phone, entries: Record<string, string>): Promise<void> {
  await phone.visit();
  await phone.page.evaluate((all) => void Object.assign(localStorage, all), entries);
  await phone.page.reload();
}

/** Damages each kept table, and returns their checksums from before. */
function damageTables(page: Page): Promise<number[]> {
  return page.evaluate(`new Promise((resolve) => {
    const opening = indexedDB.open("yatzy-tables");
    opening.onsuccess = () => {
      const [found, transaction] = [[], opening.result.transaction("tables", "readwrite")];
      transaction.objectStore("tables").openCursor().onsuccess = ({ target: { result: cursor } }) => {
        if (cursor?.value instanceof Uint8Array) {
          found.push(cursor.value.reduce((sum, byte) => sum + byte, 0));
          cursor.update(cursor.value.fill(7, 5000, 6000));
        }
        cursor?.continue();
      };
      transaction.oncomplete = () => resolve(found);
    };
  })`);
}

test("a reload, a killed tab and a second tab keep the game", async (phone) => {
  await phone.start();
  await phone.roll("66451");
  await phone.page.reload();
  await phone.change(() => phone.tap("Hold 6 6, roll 1 4 5"));

  const other = await phone.secondTab();
  await other.visit();
  await other.tap(/^Continue the game/);
  await other.roll("622");
  await phone.sees("Ann: 1 roll left");
  await phone.write("full-house");
  await other.sees("Bo: tap your dice");

  await other.enter("ones", 1, 3);
  await other.page.close({ runBeforeUnload: false });
  await phone.page.reload();
  await phone.sees("Ann: tap your dice");
  assert.deepEqual(await phone.totals(), ["22", "3"]);
});

test("a tab that has not heard of a change does not write over it", async (phone) => {
  await phone.start();
  // A tab is not told of what it stores itself.
  await phone.page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.startsWith("yatzy.game.")) ?? "";
    const game = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...game, record: `${game.record}Ann: chance=25\n` });
  });
  await phone.enter("ones", 0, 2);
  await phone.sees("The game was changed in another tab");
  assert.deepEqual(await phone.totals(), ["25", "0"]);
});

test(
  "after one visit, a whole game is played with the host gone",
  async (phone, host) => {
    await phone.visit();
    await installed(phone.page);
    await host.close();
    await phone.page.context().setOffline(true);
    await phone.page.reload();
    await phone.start({ names: ["Ann"], pick: ["On the screen"] });
    await phone.playOut();
    await phone.sees(/^Ann finishes with \d+ points/);
  },
  installable,
);

test(
  "an update waits to be taken, and keeps the game",
  async (phone, host) => {
    await phone.start();
    await installed(phone.page);
    await phone.enter("chance", 0, 25);
    host.edits.set("index.html", (text) => text.replace("<html", '<html data-release="next"'));
    host.edits.set("sw.js", (text) => text.replace(/("index\.html",\s*"?revision"?:\s*")/, "$1next"));
    await phone.page.reload();
    await phone.tap("Update");
    await phone.page.locator('html[data-release="next"]').waitFor();
    await phone.sees("Bo: tap your dice");
    assert.deepEqual(await phone.totals(), ["25", "0"]);
  },
  installable,
);

test(
  "an update can be taken on the visit that installed the page",
  async (phone, host) => {
    await phone.visit();
    await installed(phone.page);
    host.edits.set("index.html", (text) => text.replace("<html", '<html data-release="next"'));
    host.edits.set("sw.js", (text) => text.replace(/("index\.html",\s*"?revision"?:\s*")/, "$1next"));
    await phone.page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
    await phone.tap("Update");
    await phone.page.locator('html[data-release="next"]').waitFor();
  },
  installable,
);

test(
  "installing spares a copy in a folder below, and the page starts offline with a query",
  async (phone, host) => {
    const other = `workbox-precache-v2-${host.url}next/`;
    const licence = await phone.page.goto(`${host.url}font-licence.txt`);
    assert.match((await licence?.text()) ?? "", /SIL Open Font License/);
    await phone.page.evaluate(async (name) => void (await caches.open(name)), other);
    await phone.visit();
    await installed(phone.page);
    await phone.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    assert.ok(await phone.page.evaluate((name) => caches.has(name), other));
    await host.close();
    await phone.visit("?from=chat#new");
    await phone.sees("Start the game");
  },
  installable,
);

test("refused storage is said plainly, and the game can be played and saved", async (phone) => {
  await phone.page.addInitScript(
    `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } })`,
  );
  await phone.start();
  await phone.sees("does not let the page store anything");
  await phone.enter("chance", 0, 25);
  assert.match(await phone.download("Save the game as a file"), /Ann: chance=25/);
});

test("full storage is said plainly, and catches up once there is room", async (phone) => {
  await phone.start();
  await phone.page.evaluate(`for (let size = 1 << 23, filler = ""; size >= 1; size >>= 1) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
  }`);
  await phone.enter("chance", 0, 25);
  await phone.sees("storage is full");
  await phone.page.evaluate(() => localStorage.removeItem("filler"));
  await phone.enter("ones", 1, 3);
  assert.equal(await phone.page.getByRole("alert").count(), 0);
  await phone.page.reload();
  await phone.sees("Ann: tap your dice");
  assert.deepEqual(await phone.totals(), ["25", "3"]);
});

test("version 1 of the storage opens whole", async (phone) => {
  // The fixture is never regenerated: it stands for what users have stored.
  await store(phone, JSON.parse(readFileSync("tests/data/storage-1.json", "utf8")));
  await phone.tap(/^Continue the game/);
  await phone.sees("Þóra: 1 roll left");
  assert.deepEqual(await phone.totals(), ["22", "12"]);
  await phone.button("Hint").waitFor();
  await phone.visit("#new");
  assert.equal(await phone.page.getByRole("textbox").first().inputValue(), "Þóra");
});

test("a game of a later version is left as it is, and can be saved", async (phone) => {
  const later = '{"version":2,"moves":[]}';
  await store(phone, { "yatzy.game.a": later });
  await phone.visit("#game?id=a");
  await phone.sees("stored by a newer version");
  await phone.visit("#games");
  assert.equal(await phone.download("Save the game as a file"), later);
  assert.equal((await phone.storage())["yatzy.game.a"], later);
  await phone.tap("Delete");
  await phone.page.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await phone.sees("No games yet");
});

test("a table is kept, and solved again if it is damaged", async (phone) => {
  const kept = async (): Promise<number[]> => {
    await phone.sees("Expected final score: 249.28");
    // The worker takes one request at a time, so by its next answer the table is stored.
    await phone.tap("Why?");
    await phone.page.locator("dialog").getByText(/0\.71/).waitFor();
    return damageTables(phone.page);
  };
  await phone.visit("#ask?dice=66451");
  const sound = await kept();
  assert.notEqual(sound.length, 0);
  await phone.page.reload();
  assert.deepEqual(await kept(), sound);
});
