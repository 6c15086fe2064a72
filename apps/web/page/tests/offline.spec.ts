import type { Page } from "@playwright/test";
import type { Site } from "./support/site";
import { desktop, expect, phone, test } from "./support/test";

test.use({ serviceWorkers: "allow" });

async function WaitUntilKept(page: Page): Promise<void> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

/** Its page says that it is new. One of its files may be missing. */
function PublishNewVersion(site: Site, missing?: string): void {
  site.change = (name, content) => {
    if (name === "sw.js") return content.toString().replaceAll(/revision:["`]/g, "$&new");
    if (name === "index.html") return content.toString().replace("<body", "<body data-new");
    return name === missing ? null : content;
  };
}

/** Asks for the new version, and gives the state in which its service worker comes to rest. */
function Update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return worker?.state ?? "redundant";
  });
}

test("after one visit, all plays with no network", phone, async ({ player, page, site }) => {
  await player.Visit();
  await WaitUntilKept(page);
  await page.goto("about:blank");
  site.Stop();
  await player.StartSudoku();
  await player.Act("hint.ask");
  await expect(page.locator(".hint")).toContainText("part 1");
  await player.GoHome();
  await player.StartConnectFour("perfect");
  await player.DropAndWait();
  // After a disc at the edge, only the book knows at once that column 4 wins.
  await player.ExpectCell(38, "Yellow");
});

test(
  "a new version comes whole, and never in mid-game",
  desktop,
  async ({ player, page, site }) => {
    const newVersion = page.locator("body[data-new]");
    await player.StartSudoku();
    await WaitUntilKept(page);
    PublishNewVersion(site, "icon-192.png");
    expect(await Update(page)).toBe("redundant");
    PublishNewVersion(site);
    expect(await Update(page)).toBe("installed");

    await player.Enter(0, 1);
    await page.reload();
    await player.Enter(4, 2);
    await expect(newVersion).toHaveCount(0);
    await page.goBack();
    await expect(newVersion).toHaveCount(1);
    await player.Act("sudoku.continue");
    await player.ExpectCell(4, "2");
  },
);

test("the manifest has what installing needs", desktop, async ({ player, page, site }) => {
  await player.Visit();
  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Quadrille", startUrl: site.address });
  expect(manifest.icons).toHaveLength(2);
  for (const { url } of manifest.icons ?? []) await expect(await page.request.get(url)).toBeOK();
});
