// Chromium at a phone's size.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { type Host, startHost } from "./host";
import { Phone } from "./phone";

export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  locale: "en-GB",
  reducedMotion: "reduce",
  serviceWorkers: "block",
};

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM });
}

type Scenario = (phone: Phone, host: Host) => Promise<void>;

/** Returns a `test` whose scenarios each get a phone and a host that nothing else has used. */
export function phoneTests(): (name: string, scenario: Scenario, options?: BrowserContextOptions) => void {
  let browser: Browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());

  return (name, scenario, options) =>
    test(name, async () => {
      const host = await startHost();
      const context = await browser.newContext({ ...PHONE, ...options });
      context.setDefaultTimeout(60_000);
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (!request.url().includes(new URL(host.url).origin)) faults.push(`asked for ${request.url()}`);
      });
      try {
        await scenario(new Phone(await context.newPage(), host.url), host);
        assert.deepEqual(faults, []);
      } finally {
        await context.close();
        await host.close();
      }
    });
}
