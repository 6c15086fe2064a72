// Lessons and drills.

import type { Player } from "./support/player";
import { expect, phone, test } from "./support/test";

async function OpenDrills(player: Player, lesson: string): Promise<void> {
  await player.Press(player.page.getByRole("button", { name: lesson }).first());
  await expect(player.page.locator(".progress")).toContainText("Slide 1 of");
  await player.Act("study.next");
  await expect(player.page.locator(".progress")).toContainText("Slide 2 of");
  await player.Press(player.page.getByRole("button", { name: "Skip to the drills" }));
  await expect(player.page.getByRole("button", { name: "Show me" })).toBeVisible();
}

test("a drill checks its answer, and the course remembers it", phone, async ({ player, page }) => {
  await player.Visit();
  await player.Act("learn");
  await OpenDrills(player, "What is Sudoku?");
  const verdict = page.locator(".verdict");
  const blanks = (await player.States()).flatMap((state, cell) =>
    state.startsWith("blank") ? [cell] : [],
  );
  for (const [cell, digit] of blanks.flatMap((at) =>
    [1, 2, 3, 4].map((key) => [at, key] as const),
  )) {
    await player.Press(player.cells.nth(cell));
    await expect(verdict).toHaveCount(0);
    await player.Press(player.Key(digit));
    if ((await verdict.getAttribute("class"))?.includes("good")) break;
  }
  await expect(verdict).toHaveClass(/good/);
  await page.reload();
  await expect(page.locator(".progress")).toContainText("Drill 2 of 5");
  await page.goBack();
  await expect(page.locator("[aria-current=step]")).toContainText("1 of 5 drills");
  await player.GoHome();
  await expect(player.Button("sudoku.continue")).toHaveCount(0);
});

test("a drill of Connect Four takes a column", async ({ player, page }) => {
  await player.Visit();
  await player.Act("learn");
  await player.Press(page.getByRole("button", { name: "Connect Four" }));
  await OpenDrills(player, "Threats");
  await player.Drop((await player.States()).findIndex((state) => state.startsWith("empty")) + 1);
  await expect(page.locator(".verdict")).toBeVisible();
});
