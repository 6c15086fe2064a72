import { FirstSudokuKb, routes } from "./support/first_sudoku";
import { expect, phone, test } from "./support/test";

for (const route of routes) {
  test(`under 700 KB come before the first Sudoku, ${route}`, phone, async ({ player, site }) => {
    expect(await FirstSudokuKb(player, site, route)).toBeLessThan(700);
  });
}
