import { expect } from "@playwright/test";
import type { Player } from "./player";
import type { Site } from "./site";

export const routes = ["by link", "from the home page"] as const;

/** What the page fetches ahead, while the player is busy. */
const later = /engines|book|workbox|^sw\.js/;

/** What is fetched until a first move is made, gzipped. All that should come later is refused. */
export async function FirstSudokuKb(
  player: Player,
  site: Site,
  route: (typeof routes)[number],
): Promise<number> {
  site.change = (name, content) => (later.test(name) ? null : content);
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
