// Back, reload and links. The browser's history has one entry for each step that Back can take.

import { overlay } from "./overlay";
import { Do, Send, shown } from "./runtime";
import type { Action, State } from "./state";

interface Entry {
  depth: number;
  /** What a reload does to come back here. */
  wayHere: Action[];
  takeOver?: boolean;
}

function Present(): Entry | null {
  return history.state as Entry | null;
}

const address = location.pathname + location.search;
let depth = Present()?.depth ?? 0;
/** Whether the history is on its way to where the application already is. */
let travelling = false;

function InReview({ page }: State): boolean {
  return page.name === "connect4" && page.review !== null;
}

function DepthOf(state: State): number {
  const over = [state.dialog !== null, overlay.value !== null, InReview(state)];
  return state.depth + over.filter(Boolean).length;
}

/** Closes what is on top, or goes to the page before. */
export function StepBack(): void {
  const state = shown.value;
  if (typeof state !== "object") return;
  if (state.dialog) Do("dialog.close");
  else if (overlay.value) overlay.Set(null);
  else Do("back");
}

function FollowApplication(): void {
  const state = shown.value;
  if (travelling || typeof state !== "object") return;
  const { wayHere } = state;
  const wanted = DepthOf(state);
  if (wanted < depth) {
    travelling = true;
    history.go(wanted - depth);
    return;
  }
  while (depth < wanted) history.pushState({ depth: ++depth, wayHere }, "", address);
  // Safari limits how often an entry may be replaced.
  if (JSON.stringify(Present()) !== JSON.stringify({ depth, wayHere })) {
    history.replaceState({ depth, wayHere }, "", address);
  }
}

/** The link leaves the address bar, so that a reload comes back to the game as it then stands. */
function OpenLink(): void {
  const link = location.hash;
  history.replaceState({ depth, wayHere: [] }, "", address);
  overlay.Set(null);
  if (link.length > 1) Do("link.open", link);
}

function OnTravel(): void {
  const arrived = Present();
  const before = depth;
  depth = arrived?.depth ?? depth + 1;
  const ours = travelling;
  travelling = false;
  if (typeof shown.value !== "object") return;
  if (!arrived) {
    OpenLink();
  } else if (!ours && depth < before) {
    StepBack();
    return;
  } else if (!ours && shown.value.depth === 0) {
    for (const action of arrived.wayHere) Send(action);
  }
  FollowApplication();
}

export function WantsTakeOver(): boolean {
  return Present()?.takeOver === true;
}

/** Starts again, and takes the games from the tab that has them. */
export function TakeOver(): void {
  history.replaceState({ depth, wayHere: [], ...Present(), takeOver: true }, "");
  location.reload();
}

/** Goes where the address or the entry says, and keeps the history in step from now on. */
export function BeginNavigation(): void {
  if (location.hash) OpenLink();
  else if (Present()) for (const action of Present()?.wayHere ?? []) Send(action);
  else history.replaceState({ depth, wayHere: [] }, "", address);
  addEventListener("popstate", OnTravel);
  shown.Listen(FollowApplication);
  overlay.Listen(FollowApplication);
  FollowApplication();
}
