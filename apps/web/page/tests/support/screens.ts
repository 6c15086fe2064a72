// A walk through every page and dialog.

import { expect } from "@playwright/test";
import type { Player } from "./player";
import { Generated, solution } from "./project";

/** Is called at each screen, with its name. */
export type Look = (screen: string) => Promise<void>;

class Walk {
  constructor(
    private readonly player: Player,
    private readonly look: Look,
  ) {}

  /** Looks at the dialog that is opening, and closes it. */
  async Dialog(title: string): Promise<void> {
    await expect(this.player.dialog.locator("h2").first()).toContainText(this.player.Say(title));
    await this.look(`dialog ${title}`);
    await this.player.page.keyboard.press("Escape");
    await expect(this.player.dialog).toHaveCount(0);
  }

  async Page(name: string, ready = "main"): Promise<void> {
    await this.player.page.locator(`.page-${name} ${ready}`).first().waitFor();
    await this.look(`page ${name}, with ${ready}`);
  }
}

async function WalkHome(player: Player, look: Look): Promise<void> {
  const walk = new Walk(player, look);
  await player.Visit();
  await walk.Page("home");
  await player.Act("sudoku.new");
  await walk.Dialog("New Sudoku");
  await player.Act("sudoku.new");
  await player.Answer("Other kinds…");
  await walk.Dialog("Kinds of Sudoku");
  await player.Act("connect4.new");
  await walk.Dialog("New game of Connect Four");
  await player.Act("worksheets");
  await walk.Dialog("Worksheets");
  await player.Act("players");
  await walk.Dialog("");
  await player.FromMenu("settings");
  await walk.Dialog("Settings for {player}");
  for (const [action, page, ready] of [
    ["daily", "calendar", "main"],
    ["learn", "course", "main"],
    ["collection", "list", "[role=option]"],
    ["entry", "entry", "[role=gridcell]"],
  ] as const) {
    await player.Act(action);
    await walk.Page(page, ready);
    await player.GoHome();
  }
  await player.Act("learn");
  await player.Press(player.page.getByRole("button", { name: player.Say("Scanning a box") }));
  await walk.Page("study", "[role=gridcell]");
  await player.Press(player.page.getByRole("button", { name: player.Say("Skip to the drills") }));
  await walk.Page("study", ".pad");
  await player.GoHome();
  await player.Act("puzzles");
  await walk.Page("study", ".rack [role=gridcell]");
  await player.GoHome();
  await player.Act("learn");
  await player.Act("rules");
  await walk.Page("rules");
  await player.GoHome();
  await player.Act("connect4.new");
  await player.Press(player.dialog.locator(".primary"));
  await walk.Page("connect4", '.tools [data-action="review.start"]');
  await player.GoHome();
  await player.Act("learn");
  await player.Act("reference");
  await player.Press(player.page.getByRole("button", { name: player.Say("Hidden Single") }));
  await walk.Page("reference", "[role=gridcell]");
}

async function WalkSudoku(player: Player, look: Look): Promise<void> {
  const walk = new Walk(player, look);
  await player.StartSudoku();
  await player.Act("sudoku.fillNotes");
  await player.Act("hint.ask");
  await walk.Page("sudoku", '.hint [data-action="hint.ask"]');
  await player.OpenMenu();
  await walk.Dialog("Menu");
  await player.page.keyboard.press("?");
  await walk.Dialog("Keyboard shortcuts");
  for (const [action, title] of [
    ["view.choose", "Open a view"],
    ["sudoku.print", "Print"],
    ["link.share", "Share a link"],
    ["paste", "Paste"],
  ] as const) {
    await player.FromMenu(action);
    await walk.Dialog(title);
  }
  await player.page.keyboard.press("m");
  await player.FromMenu("bookmark.list");
  await walk.Dialog("Bookmarks");
  await player.page.keyboard.press("Shift+O");
  await walk.Page("sudoku", ".pane");
  await player.Act("sudoku.pause");
  await walk.Page("sudoku", ".paused");
  await player.StartSudoku(Generated("--rules", "killer"));
  await walk.Page("sudoku", ".aids");
}

async function WalkRecords(player: Player, look: Look): Promise<void> {
  const walk = new Walk(player, look);
  await player.StartSudoku(`.${solution.slice(1)}`);
  await player.Press(player.Key(1));
  await walk.Dialog("Solved!");
  await player.Visit("#connect4=121212");
  await walk.Page("connect4", ".players");
  await player.Drop(1);
  await player.Act("review.start");
  await expect(player.page.locator(".review .status")).not.toContainText(
    player.Say("Grading the moves: {done} of {steps}…"),
  );
  await walk.Page("connect4", ".review");
  await player.Visit("#connect4=44x");
  await walk.Dialog("This link cannot be opened");
  await player.Visit("#connect4=44");
  await expect(player.discs).toHaveCount(2);
  await player.GoHome();
  await walk.Page("home", ".safekeeping");
  await player.Act("scores");
  await walk.Page("scores");
  await player.Press(player.page.getByRole("button", { name: player.Say("Connect Four") }));
  await walk.Page("scores", "table");
  await player.page.goBack();
  await player.Act("saves");
  await walk.Page("list", "[role=option]");
  await player.Act("games.rename");
  await walk.Dialog("");
  await player.Act("games.delete");
  await walk.Dialog("");
  await player.page.goBack();
  await player.Act("history");
  await player.Press(player.page.locator(".row", { hasText: "Sudoku" }));
  await player.Act("history.open");
  await walk.Page("replay", "[role=gridcell]");
  const second = await player.InNewTab();
  await second.Visit();
  await second.Press(second.page.getByRole("button", { name: player.Say("Play here") }));
  await expect(player.title).toContainText(player.Say("Quadrille is open in another tab"));
  await second.page.close();
  await look("another tab has taken over");
}

export const walks = { home: WalkHome, sudoku: WalkSudoku, records: WalkRecords };
