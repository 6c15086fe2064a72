// Turns keys into actions.

import { everywhere, type KeyMap, keyMaps, readingKeys, StudyKeys } from "./key_maps";
import { overlay } from "./overlay";
import { Do, shown } from "./runtime";
import type { State } from "./state";

const steps: Record<string, string | undefined> = {
  ArrowUp: "-1 0",
  ArrowDown: "1 0",
  ArrowLeft: "0 -1",
  ArrowRight: "0 1",
  W: "-1 0",
  S: "1 0",
  A: "0 -1",
  D: "0 1",
};

export function KeyMapOf({ page }: State): KeyMap {
  const name = page.name === "connect4" && page.review ? "review" : page.name;
  const map = page.name === "study" ? StudyKeys(page) : (keyMaps[name] ?? readingKeys);
  const onward = page.name === "replay" ? [{ id: page.onward.action.id, keys: ["Enter"] }] : [];
  return { ...map, bindings: [...map.bindings, ...onward, ...everywhere] };
}

/** The view that has the keyboard, or 0 for the main board. */
export function FocusedView(): number {
  return Number(document.activeElement?.closest<HTMLElement>("[data-view]")?.dataset.view ?? 0);
}

/** By its place as well as its sign, since Shift makes another sign of it. */
function DigitOf({ code, key }: KeyboardEvent): string | undefined {
  return /^\d$/.test(key) ? key : /^Digit(\d)$/.exec(code)?.[1];
}

function TypeDigit(event: KeyboardEvent, id: string, digit: string): void {
  if (event.repeat) return;
  // On a French keyboard, Shift is how a digit is typed at all.
  const shift = event.altKey || (event.shiftKey && event.key !== digit);
  const control = event.ctrlKey || event.metaKey;
  const mode = shift && control ? "colour" : shift ? "corner" : control ? "centre" : "";
  Do(id, id === "sudoku.digit" ? `${digit} ${mode}`.trim() : digit, FocusedView());
}

/** Whether the key meant something. */
function Press(event: KeyboardEvent, state: State): boolean {
  const map = KeyMapOf(state);
  const control = event.ctrlKey || event.metaKey;
  const key = event.key === " " ? "Space" : event.key.replace(/^.$/, (sign) => sign.toUpperCase());
  const name = (control ? "Ctrl+" : "") + (event.shiftKey ? "Shift+" : "") + key;
  const binding = event.altKey ? undefined : map.bindings.find(({ keys }) => keys.includes(name));
  const [digit, step] = [DigitOf(event), steps[key]];
  const awaitsUnits = state.page.name === "sudoku" && state.page.awaitsUnits;
  const units = /^[A-G]$/.test(key) ? String(parseInt(key, 17)) : digit;
  if (awaitsUnits && units && map.digit) {
    TypeDigit(event, map.digit, units);
  } else if (key === "?" || key === "F1") {
    overlay.Set({ kind: "keys" });
  } else if (binding) {
    const resumes = binding.id === "sudoku.confirm" && "paused" in state.page && state.page.paused;
    if (!event.repeat || binding.id !== "connect4.drop") {
      Do(resumes ? "sudoku.pause" : binding.id, binding.argument, FocusedView());
    }
  } else if (digit && map.digit && !(control && digit === "0")) {
    TypeDigit(event, map.digit, digit);
  } else if (step && map.arrows && !event.altKey && !control) {
    Do(map.arrows[event.shiftKey ? 1 : 0], step, FocusedView());
  } else {
    return false;
  }
  return true;
}

/** Whether the element that has the keyboard has its own use for the key. */
function IsTaken({ target, key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches("input, textarea, select")) return key !== "Escape";
  if ((ctrlKey || metaKey) && key === "c") return getSelection()?.isCollapsed === false;
  return target.matches("button") && (key === " " || key === "Enter");
}

export function AcceptKeys(): void {
  addEventListener("keydown", (event) => {
    const state = shown.value;
    if (typeof state !== "object" || state.dialog || document.querySelector("dialog[open]")) return;
    if (!event.defaultPrevented && !IsTaken(event) && Press(event, state)) event.preventDefault();
  });
}
