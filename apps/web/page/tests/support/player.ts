// A person at the page, who taps on a phone and clicks elsewhere.

import { readFile, writeFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { expect, type Locator, type Page, test } from "@playwright/test";
import { classic, LinkTo } from "./project";

export interface Point {
  x: number;
  y: number;
}

/** Two taps that are at least so far apart in time or in place are not a double tap. */
const apart = { milliseconds: 310, pixels: 33 };

export async function CentreOf(target: Locator): Promise<Point> {
  return target.evaluate((element) => {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

export class Player {
  readonly board: Locator;
  readonly cells: Locator;
  readonly dialog: Locator;
  readonly title: Locator;
  /** Empty for a player who reads English. */
  catalogue = new Map<string, string>();
  private lastPress = { x: 0, y: 0, time: 0 };

  constructor(
    readonly page: Page,
    private readonly address: string,
    private readonly byTouch: boolean,
  ) {
    this.board = page.locator("[role=grid]").first();
    this.cells = this.board.locator("[role=gridcell]");
    this.dialog = page.locator("dialog[open]");
    this.title = page.locator("h1");
    // Catching a file picker takes a moment to set up, which a key would not wait for.
    page.on("filechooser", () => undefined);
  }

  /** The sentence in the player's language, up to its first value or ellipsis. */
  Say(english: string): string {
    return (this.catalogue.get(english) ?? english).replace(/[{…].*/, "");
  }

  async InNewTab(): Promise<Player> {
    return new Player(await this.page.context().newPage(), this.address, this.byTouch);
  }

  async Visit(link = ""): Promise<void> {
    await this.page.goto(this.address + link);
    await this.page.locator("main:not([aria-busy])").waitFor();
  }

  async StartSudoku(puzzle = classic): Promise<void> {
    await this.Visit(LinkTo(puzzle));
    await expect(this.title).toHaveText("Sudoku");
    await expect(this.cells.first()).toBeVisible();
  }

  /** From the home page. */
  async StartConnectFour(level: string): Promise<void> {
    await this.Act("connect4.new");
    await this.dialog.getByLabel("Level").selectOption(level);
    await this.Answer("Play");
    await expect(this.cells).toHaveCount(42);
  }

  async Press(target: Locator): Promise<void> {
    const point = await CentreOf(target);
    const { x, y, time } = this.lastPress;
    if (Math.hypot(point.x - x, point.y - y) < apart.pixels) {
      await setTimeout(Math.max(0, time + apart.milliseconds - performance.now()));
    }
    await (this.byTouch ? target.tap() : target.click());
    this.lastPress = { ...point, time: performance.now() };
  }

  Button(action: string): Locator {
    return this.page.locator(`[data-action="${action}"]:visible`).first();
  }

  Key(digit: number | string): Locator {
    return this.page.locator(`.pad [data-digit="${digit}"]`).first();
  }

  async Act(action: string): Promise<void> {
    await this.Press(this.Button(action));
  }

  async OpenMenu(): Promise<void> {
    await this.Press(this.page.locator(`header [aria-label="${this.Say("Menu")}"]`));
    await expect(this.dialog).toContainText(this.Say("Menu"));
  }

  /** The menu leaves out what the screen has a button for. */
  async FromMenu(action: string): Promise<void> {
    if (await this.Button(action).isVisible()) return this.Act(action);
    await this.OpenMenu();
    await this.Press(this.dialog.locator(`[data-action="${action}"]`));
  }

  async GoHome(): Promise<void> {
    const back = this.page.locator(`header [aria-label="${this.Say("Back")}"]`);
    while (await back.isVisible()) {
      const button = await back.elementHandle();
      await this.Press(back);
      await button.waitForElementState("hidden");
    }
  }

  /** Presses the dialog's button whose name starts so. */
  async Answer(name: string): Promise<void> {
    await this.Press(this.dialog.getByRole("button", { name: new RegExp(`^${this.Say(name)}`) }));
  }

  /** Cells count from 0, by rows. */
  async Enter(cell: number, digit: number | string): Promise<void> {
    await this.Press(this.cells.nth(cell));
    await this.Press(this.Key(digit));
    await this.ExpectCell(cell, String(digit));
  }

  async ExpectCell(cell: number, state: string): Promise<void> {
    await expect(this.cells.nth(cell)).toHaveAttribute("aria-label", new RegExp(`: ${state}(,|$)`));
  }

  /** What a screen reader says of each cell, after its place. */
  async States(): Promise<string[]> {
    return this.cells.evaluateAll((cells) =>
      cells.map((cell) => cell.getAttribute("aria-label")?.replace(/^.*?: /, "") ?? ""),
    );
  }

  get discs(): Locator {
    return this.board.locator(`[role=gridcell]:not([aria-label*=": ${this.Say("empty")}"])`);
  }

  /** Columns count from 1. */
  async Drop(column: number): Promise<void> {
    await this.Press(this.cells.nth(column - 1));
  }

  /** Plays against the computer in the first column with room, and waits for its answer. */
  async DropAndWait(): Promise<void> {
    const before = await this.discs.count();
    await this.Drop((await this.States()).findIndex((state) => state.startsWith("empty")) + 1);
    await expect(this.discs).not.toHaveCount(before);
    await expect(this.page.locator(".status h2")).toHaveText(/Your move|wins|Draw/);
  }

  async ChooseFile(ask: () => Promise<void>, name: string, buffer: Buffer): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
    const file = test.info().outputPath(name);
    await writeFile(file, buffer);
    await chooser.setFiles(file);
  }

  async Download(ask: () => Promise<void>): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), ask()]);
    return readFile(await download.path());
  }
}
