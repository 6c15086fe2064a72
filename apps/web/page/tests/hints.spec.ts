import { expect, test } from "./support/test";

/** Its easiest step is an XY-chain. */
const chain = "852...941671...235934...768216497853785.3.492493258617127...38.368...52.549...176";

test("a hint's reasons are read under its conclusion, and nothing scrolls", async ({
  player,
  page,
}) => {
  const text = page.locator(".hint .text");
  await player.StartSudoku(chain);
  await player.Act("hint.ask");
  await expect(player.Key(5)).toBeVisible();
  await player.Press(page.getByRole("button", { name: "Tell me more" }));
  await expect(player.Button("hint.lesson")).toBeVisible();
  await player.Press(page.getByRole("button", { name: "Tell me more" }));
  await expect(player.Key(5)).toBeHidden();
  const conclusion = await page.locator(".conclusion").innerText();
  expect(conclusion).toContain("XY-Chain");

  let reasons = 0;
  while (!(await player.Button("hint.next").getAttribute("aria-disabled"))) {
    await player.Act("hint.next");
    await expect(page.locator(".reason small")).toContainText(`${++reasons} of`);
    await expect(page.locator(".conclusion")).toHaveText(conclusion);
    expect(await text.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(
      1,
    );
  }
  expect(reasons).toBeGreaterThan(2);
  await player.Act("hint.previous");
  await expect(page.locator(".reason small")).toContainText(`${reasons - 1} of`);

  const before = await player.board.locator("..").innerHTML();
  await player.Press(text.locator("u").first());
  await expect.poll(() => player.board.locator("..").innerHTML()).not.toBe(before);
  await player.Act("hint.apply");
  await expect(player.Key(5)).toBeVisible();
});

test("a step is chosen from the list of those that are available", async ({ player, page }) => {
  await player.StartSudoku();
  await player.FromMenu("hint.list");
  await player.Answer("Hidden Single");
  await expect(player.dialog.locator("h2")).toHaveText("Hidden Single");
  await player.Press(player.dialog.getByRole("button", { name: /^Put/ }).nth(1));
  await expect(page.locator(".conclusion")).toContainText("Hidden Single");
});
