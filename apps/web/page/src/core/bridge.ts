// The application, which is C++: apps/web/session answers these calls.

import create from "@modules/application.js";
import { assets } from "./assets";
import type { Action, ListRow, Offer, State } from "./state";
import { type ApplicationModule, Instantiate } from "./wasm";

export interface PictureWish {
  name:
    | "view"
    | "diagram"
    | "rack"
    | "rule-rack"
    | "banner-rack"
    | "disc"
    | "shape"
    | "rule-key"
    | "option"
    | "row";
  index: number;
  width: number;
  height: number;
  theme: string;
  progress: number;
  /** Whether what was last drawn of this view is still there. */
  keeps: boolean;
}

export type Cell = [
  name: string,
  label: string,
  x: number,
  y: number,
  width: number,
  height: number,
  selected: boolean,
  cursor: boolean,
  ground: string,
  content: string,
];

/** Null stands for what has not changed since a view was last drawn. */
export interface Drawn {
  svg: string | null;
  rows: (Cell | null)[][];
  over: string;
}

export interface Sheet {
  svg: string;
  width: number;
  height: number;
}

export interface Order {
  id: number;
  early: boolean;
  needsBook: boolean;
}

export interface Request {
  kind: "copy" | "share" | "paste" | "open" | "save" | "print";
  text: string;
}

/** Texts by key, and null for those to remove. */
export type Changes = Record<string, string | null>;

export interface Trouble {
  kind: "refused" | "full" | "newer" | "removed";
  cause: string;
}

interface Effects {
  changes: Changes;
  orders: Order[];
  running: number[];
  downloads: Record<string, string>;
  requests: Request[];
}

/** Each call's argument and answer. */
interface Calls {
  do: [Action, boolean];
  poll: [null, boolean];
  tick: [null, null];
  reword: [null, null];
  hide: [boolean, null];
  shutdown: [null, null];
  remember: [{ key: string; value: string }, null];
  saving: [boolean, null];
  trouble: [Trouble, null];
  fail: [{ job: number; reason: string }, null];
  effects: [null, Effects];
  state: [null, State];
  pages: [null, Sheet[]];
  preview: [null, Sheet | null];
  draw: [PictureWish, Drawn];
  noteAt: [PictureWish & { x: number; y: number }, number];
  describe: [string, Offer];
  menu: [null, Offer[][]];
  row: [number, ListRow];
  clock: [null, string];
  duration: [number, string];
  digitName: [number, string];
  exhibit: [{ index: number; theme: string }, Sheet | null];
  colourLetter: [number, string];
  theme: [string, Record<string, string>];
  recall: [string, string];
  records: [null, Record<string, string>];
}

export let application: ApplicationModule;

/** After this, sentences can be looked up. */
export async function LoadApplication(): Promise<void> {
  application = await Instantiate(create, await assets.application());
}

/** After this, every call can be made. `chooseLanguage` hears of each change of that setting. */
export function OpenApplication(
  records: Map<string, string>,
  chooseLanguage: (code: string) => void,
): void {
  for (const [key, text] of records) application.Load(key, text);
  const pen = document.createElement("canvas").getContext("2d");
  const { fontFamily } = getComputedStyle(document.body);
  const measure = (text: string, size: number, weight: number): number => {
    if (pen) pen.font = `${weight} ${size}px ${fontFamily}`;
    return pen?.measureText(text).width ?? 0;
  };
  const letterPaper = /-(US|CA|MX|PH)\b/.test(navigator.language);
  application.Open(location.origin + location.pathname, letterPaper, measure, chooseLanguage);
}

export function Call<Name extends keyof Calls>(
  name: Name,
  argument: Calls[Name][0],
): Calls[Name][1] {
  // JSON would pass half of a surrogate pair as an escape that the other side refuses.
  const json = JSON.stringify(argument, (_key, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  return JSON.parse(application.Call(name, json)) as Calls[Name][1];
}
