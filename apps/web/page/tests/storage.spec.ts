import type { Page } from "@playwright/test";
import { desktop, expect, phone, test } from "./support/test";

/** Runs in the page. Until `Release` is called, every write to the records has to wait. */
async function HoldRecords(): Promise<{ Release(): void }> {
  const request = indexedDB.open("quadrille");
  await new Promise((opened) => (request.onsuccess = opened));
  const store = request.result.transaction("records", "readwrite").objectStore("records");
  let held = true;
  const busy = (): void => {
    if (held) store.get("owner").onsuccess = busy;
  };
  busy();
  return { Release: () => (held = false) };
}

async function SetFull(page: Page, full: boolean): Promise<void> {
  await page.evaluate((on) => sessionStorage.setItem("full", String(on)), full);
}

test("a move is stored before it is shown", phone, async ({ player, page }) => {
  await player.StartSudoku();
  const hold = await page.evaluateHandle(HoldRecords);
  await player.Press(player.Key(1));
  // The clock shows that the page lives, and has had time to draw.
  const clock = page.getByRole("timer");
  await expect(clock).not.toHaveText(await clock.innerText());
  await player.ExpectCell(0, "blank");
  await hold.evaluate((records) => records.Release());
  await player.ExpectCell(0, "1");

  const next = await player.InNewTab();
  const session = await page.context().newCDPSession(page);
  await Promise.race([page.waitForEvent("crash"), session.send("Page.crash").catch(() => null)]);
  await next.Visit();
  await next.Act("sudoku.continue");
  await next.ExpectCell(0, "1");
});

test("a second tab says so, and takes over with nothing lost", async ({ player }) => {
  await player.StartSudoku();
  await player.Enter(0, 1);
  const second = await player.InNewTab();
  await second.Visit();
  await expect(second.title).toHaveText("Quadrille is open in another tab");
  await player.page.bringToFront();
  await player.Enter(4, 2);

  await second.page.bringToFront();
  await second.Press(second.page.getByRole("button", { name: "Play here" }));
  await expect(player.title).toHaveText("Quadrille is open in another tab");
  await second.Act("sudoku.continue");
  await second.ExpectCell(4, "2");
  await second.Enter(5, 5);

  await player.page.bringToFront();
  await player.Press(player.page.getByRole("button", { name: "Play here" }));
  await player.ExpectCell(5, "5");
  await expect(second.title).toHaveText("Quadrille is open in another tab");
});

test(
  "a tab that sleeps is taken over, with the second's link",
  desktop,
  async ({ player, page }) => {
    await player.StartSudoku();
    await player.Enter(0, 1);
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setWebLifecycleState", { state: "frozen" });
    const second = await player.InNewTab();
    await second.Visit("#connect4=445");
    await second.Press(second.page.getByRole("button", { name: "Play here" }));
    await expect(second.discs).toHaveCount(3);
    await session.send("Page.setWebLifecycleState", { state: "active" });
    await expect(player.title).toHaveText("Quadrille is open in another tab");
    await second.page.goBack();
    await second.Act("sudoku.continue");
    await second.ExpectCell(0, "1");
  },
);

test("storage that is wiped in play is written again", phone, async ({ player, page, site }) => {
  const session = await page.context().newCDPSession(page);
  const wipe = (): Promise<unknown> =>
    session.send("Storage.clearDataForOrigin", {
      origin: new URL(site.address).origin,
      storageTypes: "all",
    });
  await player.StartSudoku();
  await player.Enter(0, 1);
  await player.Act("sudoku.pause");
  await expect(page.locator(".paused")).toBeVisible();
  await wipe();
  await page.keyboard.press("p");
  await page.keyboard.press("2");
  await expect(player.dialog).toContainText("written again");
  await page.reload();
  await player.ExpectCell(0, "[12]");

  // Between visits nothing can be done, but the page starts afresh.
  await page.goto("about:blank");
  await wipe();
  await page.goBack();
  await expect(player.Button("sudoku.new")).toBeVisible();
  await expect(player.Button("sudoku.continue")).toHaveCount(0);
});

test("with storage refused, play goes on after one warning", phone, async ({ player, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
  });
  await player.Visit("#connect4=44");
  await expect(player.dialog).toContainText("Games are not being saved");
  await player.Answer("OK");
  await player.Drop(1);
  await player.Drop(7);
  await expect(player.discs).toHaveCount(4);
  await expect(player.dialog).toHaveCount(0);
  await expect(page.locator("header")).toContainText("Not saved");
  await player.GoHome();
  await player.Act("saves");
  const file = await player.Download(() => player.Act("saves.export"));
  expect((JSON.parse(file.toString()) as { games: unknown[] }).games).toHaveLength(1);
});

test("a full storage warns once, and catches up when it can", phone, async ({ player, page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = new Proxy(Reflect.get(IDBObjectStore.prototype, "put"), {
      apply(put, store, values): unknown {
        if (sessionStorage.full === "true") throw new DOMException("", "QuotaExceededError");
        return Reflect.apply(put, store, values);
      },
    });
  });
  await player.StartSudoku();
  await SetFull(page, true);
  await page.keyboard.press("1");
  await expect(player.dialog).toContainText("it is full");
  await player.Answer("OK");
  await player.Enter(4, 2);
  await expect(page.locator("header")).toContainText("Not saved");
  await SetFull(page, false);
  await expect(page.locator("header")).not.toContainText("Not saved");
  await expect(player.dialog).toHaveCount(0);
  await page.reload();
  await player.ExpectCell(4, "2");
});

test("a tab that is taken over can export what it could not save", phone, async ({ player }) => {
  await player.page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await player.Visit("#connect4=44");
  await player.Answer("OK");
  const second = await player.InNewTab();
  await second.Visit();
  await second.Press(second.page.getByRole("button", { name: "Play here" }));
  await player.page.bringToFront();
  const button = player.page.getByRole("button", { name: "Export" });
  const file = await player.Download(() => player.Press(button));
  expect((JSON.parse(file.toString()) as { games: unknown[] }).games).toHaveLength(1);
});
