import { expect } from "@playwright/test";
import type { Player } from "./player";
import type { Site } from "./site";

export const routes = ["by link", "from the home page"] as const;

/** What is fetched until a first move is made, gzipped. The service worker must be blocked. */
export async function FirstSudokuKb(
  player: Player,
  site: Site,
  route: (typeof routes)[number],
): Promise<number> {
  if (route === "by link") {
    await player.StartSudoku();
  } else {
    await player.Visit();
    await player.Act("sudoku.new");
    await player.Answer("Easy");
    await expect(player.cells).toHaveCount(81);
  }
  await player.Enter((await player.States()).indexOf("blank"), 1);
  return site.GzippedKb();
}
