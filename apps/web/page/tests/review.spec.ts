import { readFileSync } from "node:fs";
import { root } from "./support/project";
import { expect, test } from "./support/test";

test("a stored game is reviewed from mark to mark", async ({ player, page }) => {
  await player.Visit();
  await player.Act("saves");
  const sample = readFileSync(`${root}/tests/store/samples/v1-times.json`, "utf8");
  const unowned = Buffer.from(sample.replace('"player":"Ann"', '"player":""'));
  await player.ChooseFile(() => player.Act("saves.import"), "games.json", unowned);
  await expect(player.dialog).toContainText("1 game");
  await page.reload();
  await expect(player.Button("saves.import")).toBeVisible();
  await player.GoHome();
  await player.Act("history");
  await player.Act("history.open");
  const words = page.locator(".replay .status");
  await expect(words).toContainText("2 long pauses took 3:15");
  const signs = await page
    .locator(".graph .sign")
    .evaluateAll((all) => all.map((sign) => sign.getBoundingClientRect().x));
  const gaps = signs.slice(1).map((left, index) => left - (signs[index] ?? 0));
  expect(Math.min(...gaps)).toBeGreaterThan(24);
  await player.Act("replay.later");
  await expect(words).toContainText("It clashes with r1c2");
  await player.Press(page.locator(".graph .kind-1"));
  await expect(words).toContainText("Guess: 5 in r9c9");
  await player.Act("replay.why");
  await expect(player.Button("replay.why")).toContainText("Reason 1 of");
  await player.Act("replay.last");
  await expect(words).toContainText("Most worth practising");
  await expect(player.Button("replay.practise")).toBeInViewport({ ratio: 1 });
});
