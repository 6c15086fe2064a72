// The application's values, as apps/web/screen/state_json.cpp writes them. The headers of src/app
// say what each member means. An enum is its number. Of a picture there is only a token.

export interface Action {
  id: string;
  argument: string;
  view: number;
}

export interface Offer {
  action: Action;
  title: string;
  help: string;
  label: string;
  icon: string;
  usage: string;
  enabled: boolean;
  checked: boolean | null;
}

export const fieldKinds = ["switch", "choice", "number", "text"] as const;

export interface Field {
  kind: number;
  key: string;
  label: string;
  value: string;
  choices: { value: string; title: string }[];
  least: number;
  most: number;
  detail: string;
  section: string;
  enabled: boolean;
}

export const dialogKinds = ["notice", "question", "choice", "form", "progress"] as const;

export interface Dialog {
  kind: number;
  name: string;
  title: string;
  text: string;
  options: { offer: Offer; thumbnail: unknown; picture: boolean }[];
  preferred: number;
  fields: Field[];
  buttons: Offer[];
  error: string;
  preview: boolean;
  done: number;
  total: number;
  serial: number;
}

export interface GameCard {
  title: string;
  line: string;
  play: Offer;
  resumes: boolean;
  newGame: Offer;
  latest: boolean;
}

export interface HomePage {
  name: "home";
  sudoku: GameCard;
  connectFour: GameCard;
  tiles: Offer[];
  player: Offer;
}

export interface Region {
  rows: number;
  columns: number;
}

export interface SudokuView {
  number: number;
  region: Region;
  title: string;
}

export interface TextSpan {
  text: string;
  cell: string | null;
}

export interface HintCard {
  heading: string;
  text: string;
  more: Offer | null;
  apply: Offer | null;
  dismiss: Offer | null;
  lesson: Offer | null;
  previous: Offer | null;
  next: Offer | null;
  reason: string;
  place: string;
  textSpans: TextSpan[];
  reasonSpans: TextSpan[];
}

export const modeNames = ["digit", "centre", "corner", "colour", "note-colour"] as const;

export interface SudokuPage {
  name: "sudoku";
  generation: number;
  revision: number;
  paused: boolean;
  solved: boolean;
  mode: number;
  modes: Offer[];
  cursor: string | null;
  cursorText: string;
  picked: number;
  colour: number;
  keys: number;
  remaining: number[];
  hint: HintCard | null;
  views: SudokuView[];
  openedView: number;
  rules: { rule: string; title: string; text: string; light: Action; broken: boolean }[];
  settersRules: string;
  sumText: string;
  cage: { heading: string; sets: Offer[]; note: string } | null;
  shapes: boolean;
  awaitsUnits: boolean;
}

export interface Side {
  colour: number;
  colourTitle: string;
  who: string;
  level: string;
}

export interface GameReview {
  step: number;
  steps: number;
  graded: number;
  moves: { colour: number; column: number; grade: string; bad: boolean }[];
  graph: number[];
  turningPoint: number | null;
  place: string;
  text: string;
}

export interface ConnectFourPage {
  name: "connect4";
  generation: number;
  board: {
    moves: number[];
    columns: number;
    rows: number;
    over: boolean;
    /** Who is to move, or has won: 1, 2, or 0 for neither. */
    lead: number;
    /** The milliseconds in which the latest disc falls. */
    fall: number;
  };
  sides: [Side, Side];
  aim: number;
  status: string;
  advice: string;
  marksKey: string;
  verdictsShown: boolean;
  review: GameReview | null;
}

export type Discs = ConnectFourPage["board"];

export const moods = ["plain", "good", "bad"] as const;

export interface EntryPage {
  name: "entry";
  board: Region;
  tools: Offer[];
  count: string;
  verdict: string;
  mood: number;
  instructions: string;
}

export interface ReferencePage {
  name: "reference";
  lessons: { title: string; level: string; rating: string }[];
  selected: number;
  family: string;
  lesson: string;
  example: Region | null;
  exampleText: string;
}

export interface CoursePage {
  name: "course";
  games: Offer[];
  rows: { open: Offer; section: string; progress: string }[];
  next: number;
  extras: Offer[];
}

export interface StudyPage {
  name: "study";
  sudoku: Region | null;
  rack: { board: Discs; cursor: number | null } | null;
  answering: boolean;
  keys: number;
  place: string;
  step: number;
  steps: number;
  text: string;
  feedback: string;
  marksKey: string;
  mood: number;
  previous: Offer | null;
  next: Offer | null;
  buttons: Offer[];
}

export interface TimeLine {
  filled: number[];
  marks: { kind: number; from: number; to: number; sign: string; title: string; time: string }[];
  now: number;
  current: number;
}

export interface ReplayPage {
  name: "replay";
  line: TimeLine;
  step: number;
  steps: number;
  place: string;
  heading: string;
  text: string;
  why: Offer | null;
  onward: Offer;
}

export interface RulesPage {
  name: "rules";
  games: Offer[];
  sections: { heading: string; text: string; sudoku: Region | null; connectFour: unknown }[];
}

export interface ListRow {
  title: string;
  detail: string;
  aside: string;
  /** 0 for Sudoku. */
  game: number;
  thumbnail: unknown;
  ticked: boolean;
}

export interface ListPage {
  name: "list";
  count: number;
  selected: number;
  emptyText: string;
  footnote: string;
  rowActions: Offer[];
  listActions: Offer[];
}

export interface CalendarPage {
  name: "calendar";
  month: string;
  weekdays: string[];
  gap: number;
  days: {
    number: number;
    open: boolean;
    today: boolean;
    solved: boolean[];
    text: string;
    select: Action;
  }[];
  selected: number;
  dayTitle: string;
  puzzles: Offer[];
  preferred: number;
  streak: string;
}

export interface SudokuScores {
  levels: Offer[];
  bestHeading: string;
  best: {
    place: number;
    medal: number;
    player: string;
    time: string;
    detail: string;
    date: string;
    latest: boolean;
  }[];
  emptyText: string;
  timesHeading: string;
  summary: string;
  times: number[];
  median: number;
}

export interface ConnectFourScores {
  columns: string[];
  records: { level: string; wins: number; helpedWins: number; draws: number; losses: number }[];
}

export interface ScoresPage {
  name: "scores";
  kind: Offer | null;
  games: Offer[];
  figures: { caption: string; value: number; remark: string }[];
  sudoku: SudokuScores | null;
  connectFour: ConnectFourScores | null;
}

export type Page =
  | HomePage
  | SudokuPage
  | ConnectFourPage
  | EntryPage
  | ReferencePage
  | CoursePage
  | StudyPage
  | ReplayPage
  | RulesPage
  | ListPage
  | CalendarPage
  | ScoresPage;

export interface State<Content extends Page = Page> {
  title: string;
  subtitle: string;
  serial: number;
  page: Content;
  dialog: Dialog | null;
  message: { text: string; serial: number };
  saving: boolean;
  depth: number;
  wayHere: Action[];
  /** For each view, a number that changes with what it shows. */
  stamps: Record<number, number>;
  settings: Record<"web.theme" | "animations" | "sudoku.clock" | "desktop.notes-in-place", string>;
}
