// Random taps, keys, links and travels. QUADRILLE_MONKEY_EVENTS and QUADRILLE_MONKEY_SEED vary it.

import type { Player } from "./support/player";
import { classic, Generated, LinkTo } from "./support/project";
import { expect, test } from "./support/test";

const events = Number(process.env.QUADRILLE_MONKEY_EVENTS ?? 200);
const seed = Number(process.env.QUADRILLE_MONKEY_SEED ?? 1);

const keys = [
  ..."1 2 3 4 5 6 7 8 9 0 + b c f g h k m n o p r u v x z ? Shift+H Shift+O Shift+U".split(" "),
  ..."ArrowUp ArrowDown ArrowLeft Shift+ArrowRight Enter Space Escape Tab Delete".split(" "),
];

/** Runs in the page, so that its new puzzles follow from the seed too, through reloads. */
function TamePage(start: number): void {
  window.print = () => undefined;
  crypto.getRandomValues = (array) => {
    const { buffer, byteOffset, byteLength } = array as ArrayBufferView;
    let state = Number(sessionStorage.random ?? start);
    const bytes = Array.from({ length: byteLength }, () => (state = (state * 48271) % 0x7fffffff));
    new Uint8Array(buffer, byteOffset).set(bytes);
    sessionStorage.random = state;
    return array;
  };
}

/** Runs in the page. The middle of one of the controls or cells in sight. */
function Aim(chance: number): { x: number; y: number } {
  const scope = document.querySelector("dialog[open]") ?? document;
  const cells = chance < 0.4 && scope.querySelector("[role=gridcell]");
  const targets = cells ? "[role=gridcell]" : "button, [role=option], [type=checkbox]";
  const shown = [...scope.querySelectorAll(targets)].filter((one) => one.checkVisibility());
  const target = shown[Math.floor(chance * 1e6) % shown.length] ?? document.body;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** A step back may lead to an earlier load of the page, which ends a script under way. */
function IfUnloaded(error: unknown): void {
  if (!String(error).includes("Execution context was destroyed")) throw error;
}

async function ExpectAlive({ page }: Player): Promise<void> {
  // A locator's assertion takes as long as the event itself, so it is left to those that must wait.
  if (await page.evaluate("document.querySelector('.frame') !== null").catch(IfUnloaded)) return;
  await expect(page.locator(".frame, .standby:not([aria-busy])")).toHaveClass(/frame/);
}

/** A step through the history that is still under way cancels a load, so it is tried again. */
async function Load(load: () => Promise<unknown>): Promise<void> {
  await expect(load).toPass({ timeout: 120_000 });
}

test("a monkey breaks nothing", async ({ player, page, hasTouch, faults }) => {
  test.setTimeout(test.info().timeout + events * 1000);
  let state = seed * 2 + Number(hasTouch);
  const chance = (): number => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  const pick = <Item>(items: Item[]): Item => items[Math.floor(chance() * items.length)] as Item;
  const links = [
    LinkTo(classic),
    LinkTo(Generated("--size", "4")),
    LinkTo(Generated("--rules", "killer")),
    LinkTo(Generated("--size", "6", "--rules", "thermo,arrow")),
    "#connect4=4453",
    "#connect4=12&size=9x5&connect=5",
  ];
  page.setDefaultNavigationTimeout(20_000);
  await page.addInitScript(TamePage, state);
  await page.emulateMedia({ reducedMotion: hasTouch ? "no-preference" : "reduce" });
  await player.Visit();

  const act = async (event: number): Promise<void> => {
    const kind = chance();
    if (event % 40 === 20) {
      await page.evaluate((link) => (location.hash = link), pick(links));
    } else if (event % 160 === 1) {
      // Chance alone would seldom get back to the home page, and so to a lesson.
      await Load(() => player.Visit());
      await page.keyboard.press("l");
    } else if (kind < 0.6) {
      const { x, y } = await page.evaluate(Aim, chance());
      await (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    } else if (kind < 0.95) {
      await page.keyboard.press(pick(keys));
    } else if (kind < 0.98) {
      // Unless it would leave the site.
      await page.evaluate("navigation.currentEntry.index > 1 && history.back()");
    } else if (kind < 0.99) {
      await page.setViewportSize({ width: 320 + (state % 900), height: 320 + (state % 601) });
    } else {
      await Load(() => page.reload());
    }
    await ExpectAlive(player);
    if (faults.length > 0) throw new Error(`After event ${event}: ${faults.join("\n")}`);
  };
  // Outside a step, Playwright looks through all earlier calls at each new one.
  await test.step("play", async () => {
    for (let event = 0; event < events; ++event) await act(event).catch(IfUnloaded);
  });

  // All that was stored can be read again.
  await Load(() => page.goto("about:blank"));
  await player.Visit();
  await expect(player.dialog).toHaveCount(0);
  await player.Act("saves");
  const file = await player.Download(() => player.Act("saves.export"));
  expect((JSON.parse(file.toString()) as { games: unknown[] }).games).not.toHaveLength(0);
});
