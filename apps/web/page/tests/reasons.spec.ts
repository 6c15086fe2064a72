// Why a game of Connect Four is won or lost.

import { expect, test } from "./support/test";

test("a hint and the threats are drawn and spoken", async ({ player, page }) => {
  await player.Visit("#connect4=4455");
  await player.Act("connect4.hint");
  await expect(page.locator(".status p")).toContainText("Red has a double threat");
  const threats = player.board.locator('[aria-label*="a threat of Red"]');
  await expect(threats).toHaveCount(2);
  await player.Drop(3);
  await expect(threats).toHaveCount(0);
  await player.Act("connect4.threats");
  await expect(threats).toHaveCount(2);
});

test("a review tells its story and leads to the refutation", async ({ player, page }) => {
  await player.Visit("#connect4=43443354572261");
  await player.Act("review.start");
  await expect(page.locator(".status")).toContainText("Red walked into a quick loss at move 13");
  await player.Act("review.previous");
  await expect(page.locator(".status")).toContainText("fails to block column 1, row 1");
  await expect(page.locator(".status p")).toBeInViewport({ ratio: 1 });
  await player.Act("connect4.analyse");
  await expect(player.title).toHaveText("Analysis");
  await player.Act("study.next");
  await expect(page.locator("main")).toContainText("Yellow wins.");
  await player.Press(page.locator("header [aria-label=Back]"));
  await expect(page.locator(".stepper")).toContainText("Move 13 of 14");
  await expect(player.Button("review.turningPoint").locator("svg")).toBeVisible();
  await player.Act("puzzles.retry");
  await expect(player.title).toHaveText("Retry my mistakes");
});
