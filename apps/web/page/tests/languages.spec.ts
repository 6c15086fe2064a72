// Each test runs for every file in po/.

import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Player } from "./support/player";
import { classic, LinkTo, root } from "./support/project";
import { desktop, expect, phone, test } from "./support/test";

const codes = readdirSync(`${root}/po`).flatMap((file) => /(.+)\.po$/.exec(file)?.[1] ?? []);
const isCatalogue = /\.po-.*\.xz$/;
/** English that every hint on the test's puzzle has, and that a worker has worded. */
const englishHint = /\b(Look|row|column|box)\b/;

async function ExpectLanguage(page: Page, code: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", code.replace("_", "-"));
}

async function Choose(player: Player, code: string): Promise<void> {
  await player.Press(player.page.locator("header button").last());
  await player.Press(player.dialog.locator('[data-action="settings"]'));
  await player.dialog.locator("select").first().selectOption(code);
}

async function HintText(player: Player): Promise<string> {
  await player.Act("hint.ask");
  const text = player.page.locator(".hint .text");
  await expect(player.page.locator(".hint .buttons button").first()).toBeVisible();
  return text.innerText();
}

for (const code of codes) {
  test(`${code} can be chosen in mid-game, and is kept`, phone, async ({ player, page }) => {
    const fetched: string[] = [];
    page.on("request", (request) => {
      if (isCatalogue.test(request.url())) fetched.push(request.url());
    });
    await player.StartSudoku();
    expect(await HintText(player)).toMatch(englishHint);
    expect(fetched).toEqual([]);

    await Choose(player, code);
    await ExpectLanguage(page, code);
    await expect(player.dialog).not.toContainText("Show the clock");
    await page.keyboard.press("Escape");
    await expect(player.cells.first()).not.toHaveAttribute("aria-label", /^Row 1, column 1/);
    await expect(page.locator(".pad")).not.toHaveAttribute("aria-label", "Digits");
    expect(await HintText(player)).not.toMatch(englishHint);
    expect(fetched).toEqual([expect.stringContaining(code)]);

    await page.reload();
    await ExpectLanguage(page, code);
    await Choose(player, "en");
    await ExpectLanguage(page, "en");
    await page.keyboard.press("Escape");
    expect(await HintText(player)).toMatch(englishHint);
  });

  test.describe(`a browser that wants ${code}`, () => {
    test.use({ locale: code.replace("_", "-") });

    test("gets English if that cannot be fetched", desktop, async ({ player, page, site }) => {
      site.change = (name, content) => (isCatalogue.test(name) ? null : content);
      await player.StartSudoku();
      await ExpectLanguage(page, "en");
      await player.Enter(0, 1);
    });

    test.describe(() => {
      test.use({ serviceWorkers: "allow" });

      test("gets it, also with no network", desktop, async ({ player, page, site }) => {
        await player.Visit();
        await ExpectLanguage(page, code);
        await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
        await page.goto("about:blank");
        site.Stop();
        await player.Visit(LinkTo(classic));
        await ExpectLanguage(page, code);
        expect(await HintText(player)).not.toMatch(englishHint);
      });
    });
  });
}
