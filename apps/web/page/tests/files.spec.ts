import { readFileSync, writeFileSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import type { Player } from "./support/player";
import { classic, Generated, Quadrille, root } from "./support/project";
import { desktop, expect, phone, test } from "./support/test";

interface Export {
  settings: Record<string, string>;
  games: { id: string }[];
}

const samples = `${root}/tests/store/samples`;

function Read(text: string | Buffer): Export {
  const { settings, games } = JSON.parse(text.toString()) as Export;
  return { settings, games: games.sort((one, other) => one.id.localeCompare(other.id)) };
}

/** What a desktop with no games exports, once it has imported the file. */
function ThroughDesktop(file: Buffer, name = "desktop"): Export {
  const home = test.info().outputPath(name);
  writeFileSync(`${home}.json`, file);
  Quadrille(home, "import", `${home}.json`);
  return Read(Quadrille(home, "export", "-"));
}

async function ImportAndExport(player: Player, file: Buffer): Promise<Buffer> {
  await player.Visit();
  await player.Act("saves");
  await player.ChooseFile(() => player.Act("saves.import"), "games.json", file);
  await expect(player.dialog).toContainText(`${Read(file).games.length} games were added`);
  await player.page.reload();
  return player.Download(() => player.Act("saves.export"));
}

test("the release's export comes through whole", desktop, async ({ player }) => {
  const sample = readFileSync(`${samples}/v1.json`);
  const returned = await ImportAndExport(player, sample);
  const expected = ThroughDesktop(sample, "direct");
  expect(Read(returned).games).toEqual(expected.games);
  expect(ThroughDesktop(returned)).toMatchObject({ ...expected });
});

test("a desktop's games come through whole", phone, async ({ player }) => {
  const home = test.info().outputPath("source");
  await mkdir(home, { recursive: true });
  await copyFile(`${samples}/v1-players.db`, `${home}/quadrille.db`);
  const file = Buffer.from(Quadrille(home, "export", "-"));
  expect(Read(await ImportAndExport(player, file))).toMatchObject({ ...Read(file) });
});

test("the page's games reach the desktop whole", desktop, async ({ player }) => {
  await player.StartSudoku(Generated("--size", "6", "--rules", "killer"));
  await player.Act("sudoku.fillNotes");
  await player.Enter(0, 1);
  await player.Visit("#connect4=4453");
  await expect(player.discs).toHaveCount(4);
  await player.GoHome();
  await player.Act("saves");
  const file = await player.Download(() => player.Act("saves.export"));
  expect(Read(file).games).toHaveLength(2);
  expect(ThroughDesktop(file).games).toEqual(Read(file).games);
});

test("a file reads the same in each encoding", desktop, async ({ player, page }) => {
  const puzzle = JSON.parse(Generated("--size", "4")) as object;
  const text = (name: string): string => JSON.stringify({ ...puzzle, title: `Zoë’s ${name}` });
  const files = {
    "UTF-8": (content: string) => Buffer.from(content),
    "UTF-8 with a mark": (content: string) => Buffer.from(`\ufeff${content}`),
    "UTF-16LE": (content: string) => Buffer.from(`\ufeff${content}\r\n`, "utf16le"),
    "UTF-16BE": (content: string) => Buffer.from(`\ufeff${content}`, "utf16le").swap16(),
    "UTF-16 unmarked": (content: string) => Buffer.from(content, "utf16le"),
    "Windows-1252": (content: string) => Buffer.from(content.replace("’", "\x92"), "latin1"),
  };
  await player.Visit();
  for (const [name, encode] of Object.entries(files)) {
    await player.ChooseFile(() => page.keyboard.press("Control+o"), "a.txt", encode(text(name)));
    await expect(page.locator("header")).toContainText(`Zoë’s ${name}`);
  }
});

test("a file that is no puzzle, or too large, is refused", desktop, async ({ player }) => {
  await player.Visit();
  for (const [content, message] of [
    [Buffer.alloc(0), "Cannot open odd.bin"],
    [readFileSync(`${root}/build/web/icon-192.png`), "Cannot open odd.bin"],
    [readFileSync(`${samples}/v1.json`).subarray(0, 700), "not imported"],
    [Buffer.alloc(25 << 20, classic), "24 MiB at most"],
  ] as const) {
    await player.ChooseFile(() => player.Act("file.open"), "odd.bin", content);
    await expect(player.dialog).toContainText(message);
    await player.Answer("OK");
  }
});

test("printing gives the sheets, and nothing else", desktop, async ({ player, page }) => {
  await page.addInitScript(() => (window.print = () => (document.body.dataset.printed = "yes")));
  await player.StartSudoku();
  await player.FromMenu("sudoku.print");
  await player.dialog.getByLabel("What").selectOption("new");
  await player.Answer("To a printer");
  await expect(page.locator("body")).toHaveAttribute("data-printed");
  const sheets = await page.locator("#paper > svg").count();
  expect(sheets).toBeGreaterThanOrEqual(2);
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(sheets);
  expect(pdf).toMatch(/MediaBox \[0 0 59[45][.\d]* 84[12]/);
});
