import { Signal } from "./signal";

/** What the page itself puts over the application's page, when that has no dialog. */
export type Overlay =
  | { kind: "menu" | "keys" | "paste" | "lesson" | "rules" }
  /** Text that could not be put on the clipboard, for the player to copy. */
  | { kind: "copy"; text: string }
  | { kind: "notice"; title: string; text: string };

export const overlay = new Signal<Overlay | null>(null);

/** A word in passing. Each is a new object, so that the same words can be shown twice. */
export const toast = new Signal({ text: "" });
