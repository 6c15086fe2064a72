// Prints the page's figures. bench/web/run.sh builds what it needs, and runs it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { FirstSudokuKb, routes } from "../tests/support/first_sudoku";
import { CentreOf, type Player } from "../tests/support/player";
import { classic, Generated, root } from "../tests/support/project";
import { Site } from "../tests/support/site";
import { expect, test } from "../tests/support/test";

const slowdown = Number(process.env.QUADRILLE_SLOWDOWN ?? 4);

function Percentile(values: number[], percent: number): string {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[Math.ceil((values.length * percent) / 100) - 1] ?? NaN).toFixed(1);
}

/** Gives a clock of the processor time of the page's main thread, in milliseconds. */
async function ThreadClock(session: CDPSession): Promise<() => Promise<number>> {
  await session.send("Performance.enable");
  return async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN);
  };
}

for (const route of routes) {
  test(`size ${route}`, async ({ player, site }) => {
    const size = await FirstSudokuKb(player, site, route);
    console.log(`Before the first Sudoku, ${route}: ${size.toFixed(0)} KB gzipped`);
  });
}

/** Runs in the page. The time from the last touch until the frame that shows the board's change. */
function NextPaint(): { time: Promise<number> } {
  const board = document.querySelector(".board") ?? document.body;
  let touched = NaN;
  const done = new AbortController();
  for (const type of ["pointerdown", "pointerup"]) {
    const options = { capture: true, signal: done.signal };
    addEventListener(type, ({ timeStamp }) => (touched = timeStamp), options);
  }
  const time = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      done.abort();
      // A message that a frame posts is taken once that frame has been painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - touched);
      requestAnimationFrame(() => port2.postMessage(null));
    });
    observer.observe(board, { subtree: true, childList: true, attributes: true });
  });
  return { time };
}

async function TimeTaps(player: Player, name: string): Promise<void> {
  const { page } = player;
  await player.Act("sudoku.fillNotes");
  await expect(player.board.locator('[aria-label*="notes"]').first()).toBeVisible();
  const blanks = (await player.States()).flatMap((state, cell) =>
    /^blank/.test(state) ? cell : [],
  );
  const session = await page.context().newCDPSession(page);
  const threadTime = await ThreadClock(session);
  const times = { cell: [] as number[], digit: [] as number[] };
  const work = { cell: [] as number[], digit: [] as number[] };
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  for (let move = 1; move <= 60; ++move) {
    const cell = player.cells.nth(blanks[move % blanks.length] ?? 0);
    for (const kind of ["cell", "digit"] as const) {
      const { x, y } = await CentreOf(kind === "cell" ? cell : player.Key((move % 9) + 1));
      const paint = await page.evaluateHandle(NextPaint);
      const before = await threadTime();
      await page.touchscreen.tap(x, y);
      times[kind].push(await paint.evaluate(({ time }) => time));
      work[kind].push((await threadTime()) - before);
    }
    // The board stays full of notes.
    const undone = await page.evaluateHandle(NextPaint);
    await page.keyboard.press("u");
    await undone.evaluate(({ time }) => time);
  }
  for (const kind of ["cell", "digit"] as const) {
    console.log(
      `A tap on a ${kind}, ${name}, slowed ${slowdown} times: median ${Percentile(times[kind], 50)} ms, ` +
        `95th percentile ${Percentile(times[kind], 95)} ms; ` +
        `main thread's processor time ${Percentile(work[kind], 50)} and ${Percentile(work[kind], 95)} ms`,
    );
  }
}

/** The generator makes no killer this large, so this is a 16x16 with a cage on each pair of cells. */
function LargeKiller(): string {
  const { size, grid } = JSON.parse(Generated("--size", "16", "--level", "easy")) as {
    size: number;
    grid: unknown;
  };
  const input = JSON.stringify({ size, grid });
  const solved = execFileSync(`${root}/build/bin/quadrille`, ["sudoku", "solve"], { input });
  const digits = Array.from(solved.toString().trim(), (sign) => parseInt(sign, 17));
  const killercage = Array.from({ length: digits.length / 2 }, (_, cage) => {
    const cells = [2 * cage, 2 * cage + 1];
    return {
      cells: cells.map((cell) => `R${Math.floor(cell / size) + 1}C${(cell % size) + 1}`),
      value: String(cells.reduce((sum, cell) => sum + (digits[cell] ?? 0), 0)),
    };
  });
  return JSON.stringify({ size, grid, killercage });
}

test("taps, classic", async ({ player }) => {
  await player.StartSudoku(classic);
  await TimeTaps(player, "classic");
});

test("taps, 16x16 killer", async ({ player }) => {
  await player.StartSudoku(LargeKiller());
  await TimeTaps(player, "16x16 killer");
});

async function LoadEngines(page: Page, site: Site): Promise<(work: number) => Promise<number>> {
  await page.goto(`${site.address}engines_bench.js`);
  const engines = await page.evaluateHandle<{ _DoWork(work: number): number }>(
    "import(location.href).then((module) => module.default())",
  );
  return (work) => engines.evaluate((module, index) => module._DoWork(index), work);
}

test("engines", async ({ page, faults }) => {
  const site = new Site(`${root}/build/wasm/bench`);
  await site.Start();
  const doWork = await LoadEngines(page, site);
  site.Stop();
  // The requests to that host are expected.
  faults.length = 0;
  const threadTime = await ThreadClock(await page.context().newCDPSession(page));
  const native = execFileSync(`${root}/build/bin/engines_bench`, { encoding: "utf8" });
  for (const [work, line] of native.trim().split("\n").entries()) {
    const [title, answer, nativeTime] = line.split("\t") as [string, string, string];
    // As natively, a first round prepares the input, and the best of three more counts.
    expect(await doWork(work), title).toBe(Number(answer));
    let time = Infinity;
    for (let round = 0; round < 3; ++round) {
      const start = await threadTime();
      await doWork(work);
      time = Math.min(time, (await threadTime()) - start);
    }
    const ratio = (time / Number(nativeTime)).toFixed(2);
    console.log(`${title}: ${ratio} times the native ${Number(nativeTime).toFixed(0)} ms`);
  }
});

/** What the largest renderer, which runs the page and its workers, has to itself, in MB. */
async function RendererMb(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return (Math.max(...sizes.map(Number)) * 1024) / 1e6;
}

test("memory", async ({ player, page, browser }) => {
  let peak = 0;
  const watch = setInterval(() => {
    RendererMb(browser).then(
      (size) => (peak = Math.max(peak, size)),
      () => undefined,
    );
  }, 100);
  await player.StartSudoku(LargeKiller());
  await player.Act("sudoku.fillNotes");
  await player.Act("hint.ask");
  await expect(page.locator(".hint")).toContainText("part 1");
  await player.GoHome();
  await player.StartConnectFour("perfect");
  await player.Act("connect4.verdicts");
  while (await player.Button("connect4.hint").isVisible()) await player.DropAndWait();
  // No book covers a wider board, so there the searches fill their table, and many are cut short.
  await player.Visit("#connect4=45&size=8x6&connect=4");
  await expect(player.cells).toHaveCount(48);
  if ((await player.Button("connect4.verdicts").getAttribute("aria-pressed")) !== "true") {
    await player.Act("connect4.verdicts");
  }
  for (const column of [4, 5, 3, 6, 6, 3, 4, 5]) {
    await page.waitForTimeout(2000);
    await player.Drop(column);
  }
  await player.FromMenu("review.start");
  await expect(page.locator(".graph polyline")).toHaveAttribute("points", /,/);
  clearInterval(watch);
  const last = await RendererMb(browser);
  console.log(`Memory: ${peak.toFixed(0)} MB at most, and ${last.toFixed(0)} MB at the end`);
});
