import type { Player } from "./support/player";
import { expect, phone, test } from "./support/test";

/** Runs in the page. While some are left to kill, a worker ends with its job in hand, and no word. */
function MakeWorkersMortal(): void {
  window.Worker = class extends Worker {
    private readonly running = new Promise((ready) => this.addEventListener("message", ready));

    override postMessage(job: unknown): void {
      const left = Number(document.body.dataset.leftToKill ?? 0);
      if (left === 0) {
        super.postMessage(job);
      } else {
        document.body.dataset.leftToKill = String(left - 1);
        void this.running.then(() => this.terminate());
      }
    }
  };
}

async function KillWorkers({ page }: Player, count: number): Promise<void> {
  await page.evaluate((left) => (document.body.dataset.leftToKill = left), String(count));
}

test.describe("workers", phone, () => {
  test.beforeEach(({ page }) => page.addInitScript(MakeWorkersMortal));

  test("one that dies is restarted, and the game is as it was", async ({ player, page }) => {
    await player.Visit();
    await KillWorkers(player, 2);
    await player.StartConnectFour("easy");
    await player.DropAndWait();
    await expect(player.discs).toHaveCount(2);
    await expect(page.locator("body")).toHaveAttribute("data-left-to-kill", "0");
  });

  test("a job that kills each is given up, in words", async ({ player }) => {
    await player.StartSudoku();
    await player.Enter(0, 1);
    await KillWorkers(player, 3);
    await player.Act("hint.ask");
    await expect(player.dialog).toContainText("The browser stopped the work");
    await player.Answer("OK");
    await player.ExpectCell(0, "1");
    await player.Act("hint.ask");
    await expect(player.page.locator(".hint")).toContainText("part 1");
  });

  for (const part of ["engines-", "engines_worker-"]) {
    test(`${part}* is fetched again after a failure`, async ({ player, site }) => {
      site.change = (name, content) => (name.includes("engines") ? null : content);
      await player.StartSudoku();
      if (part.includes("worker")) {
        site.change = (name, content) => (name.includes(part) ? null : content);
      }
      await player.Act("hint.ask");
      await expect(player.dialog).toContainText("could not be fetched");
      await player.Answer("OK");
      site.change = (_name, content) => content;
      await player.Act("hint.ask");
      await expect(player.page.locator(".hint")).toContainText("part 1");
    });
  }

  test("a long search is cancelled, and its worker ends", async ({ player, page }) => {
    await player.Visit();
    await player.Act("worksheets");
    const pupils = player.dialog.getByRole("spinbutton", { name: "Pupils" });
    await pupils.fill((await pupils.getAttribute("max")) ?? "");
    await player.dialog.getByLabel("Hardest puzzle").selectOption("extreme");
    await player.dialog.getByLabel("Easiest puzzle").selectOption("extreme");
    await player.Answer("To a printer");
    await expect(player.dialog.locator("progress")).toBeVisible();
    await expect.poll(() => page.workers().length).toBe(1);
    await player.Answer("Cancel");
    await expect.poll(() => page.workers().length).toBe(0);
    await expect(page.locator("#paper svg")).toHaveCount(0);
    await player.Act("sudoku.new");
    await player.Answer("Easy");
    await expect(player.cells).toHaveCount(81);
  });
});
