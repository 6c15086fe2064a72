import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { Illegible } from "./support/legibility";
import { Catalogue, Generated } from "./support/project";
import { walks } from "./support/screens";
import { expect, phone, test } from "./support/test";

/** axe's own blank page for finishing is a cost that a page without frames need not pay. */
async function SeriousFaults(page: Page, rules?: string[]): Promise<string[]> {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await (rules ? axe.withRules(rules) : axe).analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

test.describe("every screen", () => {
  // The phone has the longest words on the narrowest screen.
  test.use({
    locale: async ({ isMobile }, use) => use(isMobile ? "de-DE" : "en-GB"),
    viewport: async ({ isMobile, viewport }, use) =>
      use(isMobile ? { width: 320, height: 568 } : viewport),
  });

  for (const [name, walk] of Object.entries(walks)) {
    test(`is legible, and passes axe in light and dark: ${name}`, async ({
      player,
      page,
      isMobile,
    }) => {
      if (isMobile) player.catalogue = Catalogue("de");
      await walk(player, async (screen) => {
        expect.soft(await page.evaluate(Illegible), screen).toEqual([]);
        for (const colorScheme of ["dark", "light"] as const) {
          await page.emulateMedia({ colorScheme });
          await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
          // Only the colours differ.
          const rules = colorScheme === "dark" ? ["color-contrast"] : undefined;
          expect.soft(await SeriousFaults(page, rules), `${screen}, ${colorScheme}`).toEqual([]);
        }
      });
    });
  }
});

/** Runs in the page. Names what scrolls, and the controls that are not wholly in sight. */
function Misfits(): string[] {
  const scrolling = [...document.querySelectorAll("html, body, #screen, .frame, main")].filter(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
  );
  const wanted = "[role=gridcell], header button, .pad button, .tools button, .hint button";
  const outside = [...document.querySelectorAll(wanted)].filter((element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    return width > 0 && Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5;
  });
  return [...scrolling, ...outside].map((element) => element.outerHTML.slice(0, 120));
}

const screens = [
  [320, 568],
  [360, 640],
  [412, 915],
  [768, 1024],
  [1080, 1920],
] as const;

test("nothing scrolls in play, on any screen, either way up", phone, async ({ player, page }) => {
  const check = async (game: string): Promise<void> => {
    for (const [narrow, long] of screens) {
      for (const size of [
        { width: narrow, height: long },
        { width: long, height: narrow },
      ]) {
        await page.setViewportSize(size);
        // The board is drawn again in the frame after the one that has its new size.
        await page.evaluate(async () => {
          for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
        });
        const place = `${game} at ${size.width}x${size.height}`;
        expect.soft(await page.evaluate(Misfits), place).toEqual([]);
      }
    }
  };
  await player.StartSudoku();
  await check("a Sudoku");
  await player.Act("hint.ask");
  await expect(page.locator(".hint")).toContainText("part 1");
  await check("a hint");
  await player.StartSudoku(Generated("--rules", "killer"));
  await expect(page.locator(".aids")).toBeVisible();
  await check("a killer");
  await player.StartSudoku(Generated("--size", "16", "--level", "easy"));
  await expect(player.cells).toHaveCount(256);
  await check("16x16");
  await player.Visit("#connect4=4453");
  await expect(player.discs).toHaveCount(4);
  await check("Connect Four");
});
