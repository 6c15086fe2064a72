import { execFileSync } from "node:child_process";
import { Quadrille, root } from "./support/project";
import { desktop, expect, test } from "./support/test";

function Dailies(exported: string): unknown[] {
  const { games } = JSON.parse(exported) as { games: { state: { daily?: string } }[] };
  return games.map(({ state }) => state).filter(({ daily }) => daily);
}

test("a day's puzzles are those of the native program", desktop, async ({ player, page }) => {
  const days = ["2026-03-02", "2026-03-03", "2026-03-04"];
  const puzzles = [2, 3];
  await page.clock.setFixedTime(new Date("2026-03-15T12:00:00"));
  await player.Visit();
  for (const day of days) {
    for (const puzzle of puzzles) {
      await player.Act("daily");
      await player.Press(page.locator(".days button").nth(new Date(day).getUTCDate() - 1));
      await player.Press(page.locator(".day button").nth(puzzle));
      await expect(page.getByRole("grid")).toBeVisible();
      await player.GoHome();
    }
  }
  await player.Act("saves");
  const exported = await player.Download(() => player.Act("saves.export"));

  const home = test.info().outputPath("home");
  const input = days.flatMap((day) =>
    ["hard", "variant"].map((name) => `daily\nday ${day}\nplay ${name}\n`),
  );
  execFileSync(`${root}/build/bin/quadrille`, ["sudoku", "play", "--plain", "--level", "easy"], {
    input: input.join(""),
    env: { QUADRILLE_HOME: home },
  });
  const native = Dailies(Quadrille(home, "export", "-"));
  expect(native).toHaveLength(days.length * puzzles.length);
  expect(Dailies(exported.toString())).toEqual(native);
});
