// Each page's keys. They are the desktop's, but for those that a browser keeps for itself.

import type { StudyPage } from "./state";
import type { Sentence } from "./words";

export interface Binding {
  /** Such as `Ctrl+Z`, where Ctrl is also a Mac's Command. */
  keys: string[];
  id: string;
  argument?: string;
  /** What it does, if the action has no title to say so. */
  effect?: Sentence;
}

export interface KeyMap {
  bindings: Binding[];
  /** The action for a digit, given the mode that its modifiers ask for. */
  digit?: string;
  /** The actions for an arrow key, and for one with Shift. */
  arrows?: [string, string];
  /** Lines of help for those: the keys, and their effect. */
  help?: [Sentence, Sentence][];
}

function Bind(id: string, ...keys: string[]): Binding {
  return { id, keys };
}

function Redo(id: string, ...more: string[]): Binding {
  return Bind(id, "Ctrl+Y", "Ctrl+Shift+Z", ...more);
}

function Steps(page: string): Binding[] {
  return [
    Bind(`${page}.previous`, "ArrowLeft", "ArrowUp"),
    Bind(`${page}.next`, "ArrowRight", "ArrowDown"),
    Bind(`${page}.first`, "Home"),
    Bind(`${page}.last`, "End"),
  ];
}

const escape = Bind("back", "Escape");
const exchange = [Bind("copy", "Ctrl+C"), Bind("game.saveAs", "Ctrl+S")];

export const everywhere = [Bind("file.open", "Ctrl+O"), Bind("settings", "Ctrl+,")];

const sudoku: KeyMap = {
  digit: "sudoku.digit",
  arrows: ["sudoku.move", "sudoku.extend"],
  help: [
    ["arrows", "moveOrSelect"],
    ["digitKeys", "enterDigit"],
    ["cornerKeys", "cornerNote"],
    ["centreKeys", "centreNote"],
    ["colourKeys", "colourCells"],
  ],
  bindings: [
    Bind("sudoku.erase", "0", "Delete", "Backspace"),
    { ...Bind("sudoku.confirm", "Enter", "Space"), effect: "confirm" },
    { ...Bind("sudoku.selectAll", "Ctrl+A"), effect: "selectAll" },
    Bind("sudoku.ten", "+", "Shift++", "="),
    Bind("cage.choose", "G"),
    Bind("sudoku.escape", "Escape"),
    Bind("mode.digit", "Z"),
    Bind("mode.corner", "X"),
    Bind("mode.centre", "C"),
    Bind("mode.colour", "V"),
    Bind("mode.note-colour", "B"),
    { ...Bind("mode.toggle", "N"), effect: "toggleMode" },
    Bind("sudoku.digitFirst", "Ctrl+D"),
    Bind("sudoku.undo", "Ctrl+Z", "U"),
    Bind("sudoku.undoSinceError", "Ctrl+E", "Shift+U"),
    Redo("sudoku.redo", "R"),
    Bind("sudoku.fillNotes", "F"),
    Bind("sudoku.clearNotes", "Shift+F"),
    Bind("sudoku.clearColours", "Shift+V"),
    Bind("hint.ask", "H"),
    Bind("hint.apply", "Shift+H"),
    Bind("hint.next", "."),
    Bind("hint.previous", ","),
    Bind("hint.lesson", "I"),
    Bind("hint.list", "L"),
    Bind("sudoku.checkCell", "K"),
    Bind("sudoku.check", "Shift+K"),
    Bind("sudoku.reveal", "Ctrl+K"),
    Bind("bookmark.add", "M"),
    Bind("bookmark.list", "Ctrl+B"),
    Bind("view.choose", "O"),
    Bind("view.selection", "Shift+O"),
    Bind("sudoku.pause", "P", "Pause"),
    Bind("sudoku.newGame", "Shift+N"),
    Bind("sudoku.print", "Ctrl+P"),
    ...exchange,
  ],
};

const connect4: KeyMap = {
  digit: "connect4.digit",
  help: [["columnKeys", "dropByNumber"]],
  bindings: [
    { ...Bind("connect4.move", "ArrowLeft"), argument: "-1", effect: "chooseColumn" },
    { ...Bind("connect4.move", "ArrowRight"), argument: "1", effect: "chooseColumn" },
    Bind("connect4.drop", "ArrowDown", "Space", "Enter"),
    Bind("connect4.undo", "Ctrl+Z", "U"),
    Redo("connect4.redo", "R"),
    Bind("connect4.hint", "H"),
    Bind("connect4.verdicts", "V"),
    Bind("connect4.threats", "X"),
    Bind("review.start", "G"),
    Bind("connect4.analyse", "A"),
    Bind("connect4.newGame", "Shift+N"),
    ...exchange,
  ],
};

const homeKeys = {
  "sudoku.continue": "S",
  "connect4.continue": "C",
  "sudoku.new": "N",
  "connect4.new": "F",
  daily: "D",
  learn: "L",
  puzzles: "Z",
  rules: "R",
  collection: "P",
  entry: "E",
  worksheets: "W",
  saves: "G",
  history: "H",
  scores: "T",
  players: "U",
};

const study = [
  Bind("study.next", "PageDown"),
  Bind("study.previous", "PageUp", "Backspace"),
  Bind("study.hint", "H"),
  escape,
];
const answering: [Sentence, Sentence][] = [
  ["arrows", "chooseAnswer"],
  ["digitKeys", "answer"],
];

/** The keys of a slide, a drill or a puzzle depend on what it waits for. */
export function StudyKeys({ answering: asks, rack, next }: StudyPage): KeyMap {
  const enter = Bind(asks && rack && !next?.enabled ? "study.column" : "study.next", "Enter");
  if (!asks) {
    const steps = [Bind("study.next", "ArrowRight", "Space"), Bind("study.previous", "ArrowLeft")];
    return { bindings: [enter, ...steps, ...study] };
  }
  if (!rack) {
    const bindings = [enter, Bind("study.cell", "Space"), ...study];
    return {
      digit: "study.digit",
      arrows: ["study.move", "study.move"],
      help: answering,
      bindings,
    };
  }
  return {
    digit: "study.column",
    help: answering,
    bindings: [
      enter,
      { ...Bind("study.shift", "ArrowLeft"), argument: "-1", effect: "chooseColumn" },
      { ...Bind("study.shift", "ArrowRight"), argument: "1", effect: "chooseColumn" },
      Bind("study.column", "ArrowDown", "Space"),
      ...study,
    ],
  };
}

export const keyMaps: Record<string, KeyMap | undefined> = {
  home: { bindings: Object.entries(homeKeys).map(([id, key]) => Bind(id, key)) },
  sudoku,
  connect4,
  review: {
    bindings: [
      ...Steps("review"),
      Bind("review.turningPoint", "T"),
      Bind("connect4.threats", "X"),
      Bind("connect4.analyse", "A"),
      Bind("puzzles.retry", "M"),
      Bind("review.playOn", "P"),
      Bind("review.close", "Escape"),
    ],
  },
  entry: {
    digit: "entry.digit",
    arrows: ["entry.move", "entry.extend"],
    help: [
      ["digitKeys", "writeGiven"],
      ["arrows", "moveOrSelect"],
    ],
    bindings: [
      Bind("entry.blank", "Space", "0", "."),
      Bind("entry.backspace", "Backspace"),
      Bind("entry.erase", "Delete"),
      Bind("entry.undo", "Ctrl+Z"),
      Redo("entry.redo"),
      Bind("entry.kind", "V"),
      Bind("entry.cage", "C"),
      Bind("entry.region", "G"),
      Bind("entry.ungroup", "Shift+G"),
      Bind("entry.play", "Enter"),
      escape,
    ],
  },
  replay: {
    bindings: [
      ...Steps("replay"),
      Bind("replay.later", "N", "PageDown"),
      Bind("replay.earlier", "B", "PageUp"),
      Bind("replay.why", "W"),
      Bind("replay.practise", "P"),
      escape,
    ],
  },
  list: { bindings: [Bind("games.rename", "F2"), Bind("games.delete", "Delete"), escape] },
  calendar: {
    bindings: [
      ...Object.entries({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }).map(
        ([key, days]): Binding => ({
          ...Bind("daily.move", key),
          argument: String(days),
          effect: "chooseDay",
        }),
      ),
      Bind("daily.earlier", "PageUp"),
      Bind("daily.later", "PageDown"),
      escape,
    ],
  },
};

export const readingKeys: KeyMap = { bindings: [escape] };
