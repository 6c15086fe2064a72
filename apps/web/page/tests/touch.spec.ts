import type { Page } from "@playwright/test";
import { CentreOf, type Player, type Point } from "./support/player";
import { desktop, expect, phone, test } from "./support/test";

type Touch = [type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]];

/** The touches are dated 40 ms apart, however long the machine takes over them. */
async function Gesture(page: Page, touches: Touch[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [index, [type, ...points]] of touches.entries()) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    const timestamp = (start + 40 * index) / 1000;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}

function DoubleTap(point: Point): Touch[] {
  return [["touchStart", point], ["touchEnd"], ["touchStart", point], ["touchEnd"]];
}

function Selected(player: Player): Promise<number[]> {
  return player.cells.evaluateAll((cells) =>
    cells.flatMap((cell, index) => (cell.ariaSelected === "true" ? [index] : [])),
  );
}

test("a double tap neither zooms nor plays twice", phone, async ({ player, page }) => {
  await player.StartSudoku();
  await Gesture(page, DoubleTap(await CentreOf(player.Key(1))));
  // A later move shows that both taps have been dealt with.
  await player.Enter(4, 2);
  await player.ExpectCell(0, "1");

  await player.Visit("#connect4=1");
  await expect(player.discs).toHaveCount(1);
  await Gesture(page, DoubleTap(await CentreOf(player.cells.nth(3))));
  await player.Drop(7);
  await player.ExpectCell(41, "Red");
  await expect(player.discs).toHaveCount(3);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test("a finger drags a selection, straight or aslant", phone, async ({ player, page }) => {
  await player.StartSudoku();
  for (const cells of [
    [4, 5, 6, 7],
    [30, 40, 50],
  ]) {
    const [first, ...rest] = await Promise.all(cells.map((at) => CentreOf(player.cells.nth(at))));
    const moves = rest.map((point): Touch => ["touchMove", point]);
    await Gesture(page, [["touchStart", first as Point], ...moves, ["touchEnd"]]);
    await expect.poll(() => Selected(player)).toEqual(cells);
  }
});

test(
  "a mouse drags a selection, and notes go into all of it",
  desktop,
  async ({ player, page }) => {
    await player.StartSudoku();
    await player.cells.nth(4).hover();
    await page.mouse.down();
    const { x, y } = await CentreOf(player.cells.nth(6));
    await page.mouse.move(x, y, { steps: 6 });
    await page.mouse.up();
    await player.Act("mode.centre");
    await player.Press(player.Key(5));
    for (const cell of [4, 5, 6]) await player.ExpectCell(cell, "blank, notes 5");
    expect(await Selected(player)).toEqual([4, 5, 6]);
  },
);
