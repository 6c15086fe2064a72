import { classic, Generated, LinkTo } from "./support/project";
import { desktop, expect, phone, test } from "./support/test";

test("a reload comes back to either game, with its undo", async ({ player, page }) => {
  await player.StartSudoku();
  await player.Enter(0, 1);
  await page.reload();
  await player.ExpectCell(0, "1");
  await player.Act("sudoku.undo");
  await player.ExpectCell(0, "blank");

  await player.Visit("#connect4=44");
  await expect(player.discs).toHaveCount(2);
  await player.Drop(5);
  await expect(player.discs).toHaveCount(3);
  await player.OpenMenu();
  await page.reload();
  await expect(player.discs).toHaveCount(3);
  await expect(player.dialog).toHaveCount(0);
});

test("Back closes what is on top, then goes home, then leaves", async ({ player, page }) => {
  await player.Visit();
  await player.Act("sudoku.new");
  await player.Answer("Easy");
  await expect(player.cells).toHaveCount(81);
  const states = await player.States();
  await player.OpenMenu();
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(player.title).toHaveText("Sudoku");
  await page.goBack();
  await expect(player.title).toHaveText("Quadrille");
  await page.goForward();
  await expect.poll(() => player.States()).toEqual(states);
  await page.reload();
  await expect(player.title).toHaveText("Sudoku");
  await page.goBack();
  await expect(player.title).toHaveText("Quadrille");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a link erases no game, and goes on with its own", phone, async ({ player }) => {
  await player.StartSudoku();
  await player.Enter(0, 1);
  await player.Visit(LinkTo(Generated("--size", "4")));
  await expect(player.cells).toHaveCount(16);
  await player.Visit(LinkTo(classic));
  await player.ExpectCell(0, "1");
});

test("a shared link opens the same game elsewhere", desktop, async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.StartSudoku();
  await player.Enter(0, 1);
  await player.Act("sudoku.fillNotes");
  await player.ExpectCell(4, "blank, notes .*");
  const states = await player.States();
  await player.FromMenu("link.share");
  await player.Answer("As played");
  await expect(page.locator(".toast")).toContainText("clipboard");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await context.browser()?.newPage({ serviceWorkers: "block" });
  await friend?.goto(link);
  const labels = (): Promise<unknown> | undefined =>
    friend
      ?.getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.replace(/^.*?: /, "")));
  await expect.poll(labels).toEqual(states);
  await friend?.close();
});

test("a damaged or oversized link gets a clear message", phone, async ({ player }) => {
  await player.StartSudoku();
  await player.Enter(0, 1);
  for (const [link, message] of [
    [LinkTo(classic.slice(0, 70)), /70/],
    [LinkTo(`88${classic.slice(2)}`), /cannot be played/],
    ["#sudoku=", /cannot be opened/],
    ["#sudoku=%E0%A4%A", /cannot be opened/],
    ["#sudoku=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSS", /cannot be opened/],
    [`#sudoku=${"1".repeat(70_000)}`, /65,?536 characters at most/],
    ["#connect4=4444444", /full/],
    ["#connect4=44&size=99x99", /cannot be opened/],
    ["#nonsense", /no puzzle and no game/],
  ] as const) {
    await player.Visit(link);
    await expect(player.dialog).toContainText(message);
    await player.Answer("OK");
    await expect(player.dialog).toHaveCount(0);
  }
  await player.ExpectCell(0, "1");
});

test("markup in a link's title stays text", phone, async ({ player, page }) => {
  const markup = "<img src=x class=planted> & </svg>";
  const puzzle = JSON.parse(Generated("--size", "4")) as object;
  const text = [{ cells: ["R1C1"], value: markup }];
  await player.StartSudoku(JSON.stringify({ ...puzzle, title: markup, ruleset: markup, text }));
  await expect(page.locator("header")).toContainText(markup);
  await player.Press(page.locator(".aids button").first());
  await expect(player.dialog).toContainText(markup);
  await expect(page.locator(".planted")).toHaveCount(0);
});
