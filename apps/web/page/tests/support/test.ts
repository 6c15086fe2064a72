// What every test has: a host, a player, and a watch on what must never happen.

import { test as base, expect } from "@playwright/test";
import { Player } from "./player";
import { Site } from "./site";

export { expect };

export const phone = { tag: "@phone" };
export const desktop = { tag: "@desktop" };

interface Fixtures {
  site: Site;
  /** Uncaught errors, requests to other sites, and violations of the content security policy. */
  faults: string[];
  player: Player;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  site: async ({}, use) => {
    const site = new Site();
    await site.Start();
    await use(site);
    site.Stop();
  },
  faults: [
    async ({ context, site }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().stack ?? String(error.error())));
      context.on("request", (request) => {
        const address = request.url();
        if (!address.startsWith(site.address) && !address.startsWith("blob:")) faults.push(address);
      });
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  player: async ({ page, site, hasTouch }, use) => use(new Player(page, site.address, hasTouch)),
});
