// The project's other parts: its files, and the native program.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../../../../..");

/** What `quadrille` prints. It keeps its games in the folder `home`. */
export function Quadrille(home: string, ...words: string[]): string {
  return execFileSync(`${root}/build/bin/quadrille`, words, {
    encoding: "utf8",
    env: { QUADRILLE_HOME: home, LANGUAGE: "en" },
    stdio: "pipe",
  }).trim();
}

/** A new puzzle on one line, the same each time. */
export function Generated(...options: string[]): string {
  return Quadrille(`${root}/build/web-tests/home`, "sudoku", "generate", "--seed", "1", ...options);
}

/** The sentences of `po/CODE.po` that have no context and no plural, by their English. */
export function Catalogue(code: string): Map<string, string> {
  const text = execFileSync("msgcat", ["--no-wrap", `${root}/po/${code}.po`], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const entries = text.matchAll(/(?<!^msgctxt .*\n)^msgid "(.+)"\nmsgstr "(.+)"$/gm);
  return new Map(Array.from(entries, ([, english = "", translated = ""]) => [english, translated]));
}

export function LinkTo(puzzle: string): string {
  return `#sudoku=${encodeURIComponent(puzzle)}`;
}

export const solution =
  "183725694594186723267439815371862459429357186658914372815693247732548961946271538";
/** Its first row is `.837.....`. */
export const classic =
  ".837.......4.86.2.26...9.1.37...2.....93.71.....9...72.1.6...47.3.54.9.......153.";
