import type { Player } from "./support/player";
import { classic, Generated, solution } from "./support/project";
import { desktop, expect, phone, test } from "./support/test";

async function SolveByHints(player: Player): Promise<void> {
  const blanks = player.board.locator('[aria-label*=": blank"]');
  const card = player.page.locator(".hint");
  while ((await blanks.count()) > 0) {
    // The key spares the pause between taps on one spot.
    for (let step = 1; !(await player.Button("hint.apply").isVisible()); ++step) {
      await player.page.keyboard.press("h");
      await expect(card).toContainText(`part ${step} of`);
    }
    await player.Act("hint.apply");
    await expect(card).toHaveCount(0);
  }
  await expect(player.dialog).toContainText("Solved!");
}

test("a Sudoku is played to the end, and its time ranks", async ({ player }) => {
  const puzzle = Array.from(solution, (digit, cell) => (cell % 4 === 1 ? "." : digit));
  await player.StartSudoku(puzzle.join(""));
  await player.Enter(1, 1);
  await player.ExpectCell(1, "1, clashes");
  await player.Act("sudoku.undo");
  await player.ExpectCell(1, "blank");
  for (const [cell, given] of puzzle.entries()) {
    if (given === ".") await player.Enter(cell, solution.charAt(cell));
  }
  await expect(player.dialog).toContainText("That is the best time");
  await player.Answer("Play again");
  await expect(player.board.locator('[aria-label*=": blank"]').first()).toBeVisible();
});

test("a hint is read to its end, and applied", async ({ player, page }) => {
  await player.StartSudoku();
  await player.Act("hint.ask");
  for (const step of [1, 2]) {
    await expect(page.locator(".hint h2")).toContainText(`part ${step} of 3`);
    await player.Press(page.getByRole("button", { name: "Tell me more" }));
  }
  await player.Act("hint.apply");
  await expect(page.locator(".hint")).toHaveCount(0);
  const entries = (await player.States()).flatMap((state, cell) =>
    /^\d/.test(state) ? [state.startsWith(solution.charAt(cell)) && classic[cell] === "."] : [],
  );
  expect(entries).toEqual([true]);
});

test("a 4x4 from the gallery is solved through hints", phone, async ({ player }) => {
  await player.Visit();
  await player.Act("sudoku.new");
  await player.Answer("Other kinds");
  await player.Answer("4.4");
  await player.Answer("Beginner");
  await expect(player.cells).toHaveCount(16);
  await SolveByHints(player);
});

for (const rules of ["killer", "thermo,arrow"]) {
  test(`a puzzle of ${rules} is solved through hints`, phone, async ({ player }) => {
    await player.StartSudoku(Generated("--size", "6", "--rules", rules));
    await player.Press(player.page.locator(".aids button").first());
    await expect(player.dialog).toContainText(rules === "killer" ? /cage/i : /arrow/i);
    await player.Answer("Close");
    await SolveByHints(player);
  });
}

test("two people play Connect Four to the end, with falling discs", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.Visit("#connect4=1");
  for (const [index, column] of [2, 1, 2, 1, 2, 1].entries()) {
    await player.Drop(column);
    await expect(player.discs).toHaveCount(index + 2);
  }
  await expect(page.locator("p[role=status]")).toContainText("Red plays column 1. Red wins.");
  await expect(player.board.locator('[aria-label*="winning line"]')).toHaveCount(4);
});

test("the perfect level wins, and the game is reviewed", async ({ player, page }) => {
  await player.Visit();
  await player.StartConnectFour("perfect");
  await player.Act("connect4.verdicts");
  await expect(player.cells.nth(38)).toHaveAttribute("aria-label", /win/i);
  await player.Act("connect4.verdicts");
  while (await player.Button("connect4.hint").isVisible()) await player.DropAndWait();
  await expect(page.locator(".status h2")).toContainText("The computer took this one");
  await player.Act("review.start");
  await expect(page.locator(".graph polyline")).toHaveAttribute("points", /,/);
});

test("both games are played by keyboard alone", desktop, async ({ player, page }) => {
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await player.StartSudoku(`..${solution.slice(2)}`);
  await expect(player.board).toBeFocused();
  await press("Control+3", "Shift+Digit4");
  await player.ExpectCell(0, "blank, notes 3, corner notes 4");
  await press("1", "ArrowRight");
  await expect(page.locator("p[role=status]")).toContainText("r1c2");
  await press("8");
  await expect(player.dialog.getByRole("button", { name: "Play again" })).toBeFocused();
  await press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter");
  await expect(player.title).toHaveText("Quadrille");
  await press("f");
  await expect(player.dialog.getByRole("button", { name: "Play" })).toBeFocused();
  const person = player.dialog.getByRole("button", { name: "Another person" });
  while (!(await person.evaluate((button) => button === document.activeElement)))
    await press("Tab");
  await press("Space");
  await expect(person).toHaveAttribute("aria-pressed", "true");
  await press("Shift+Tab", "Shift+Tab");
  const play = player.dialog.getByRole("button", { name: "Play" });
  while (!(await play.evaluate((button) => button === document.activeElement))) await press("Tab");
  await press("Enter");
  await expect(player.board).toBeFocused();
  await press("4", "ArrowRight", "Enter", "4", "5", "4", "5", "4");
  await expect(page.locator(".status h2")).toHaveText("Red wins.");
});
