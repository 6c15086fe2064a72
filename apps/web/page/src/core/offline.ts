// The service worker, which keeps every file for use without a network, and installing.

import { overlay } from "./overlay";
import { IsSettled, shown, workers } from "./runtime";
import { Signal } from "./signal";

/** The rest is fetched once a game is on show, or after this many milliseconds. */
const idleTime = 4000;

/** Shows the browser's offer to install the page, where it has made one. */
export const installer = new Signal<{ prompt(): Promise<unknown> } | null>(null);

/** Whether a puzzle was left half typed. It is in no record. */
let hasDraft = false;

/** Whether a reload would go unnoticed, and lose nothing. */
function IsAtRest(): boolean {
  if (hasDraft) return false;
  const state = shown.value;
  if (typeof state !== "object" || overlay.value || !IsSettled()) return false;
  return state.page.name === "home" && !state.dialog && state.saving;
}

async function Register(): Promise<void> {
  const { Workbox: workboxClass } = await import("workbox-window");
  const workbox = new workboxClass("sw.js");
  let step: (() => void) | undefined;
  const stepAtRest = (): void => {
    if (!step || !IsAtRest()) return;
    step();
    step = undefined;
  };
  shown.Listen(stepAtRest);
  workbox.addEventListener("waiting", () => {
    step = () => workbox.messageSkipWaiting();
    stepAtRest();
    workbox.addEventListener("controlling", () => {
      // The old files are gone, so this cannot wait.
      if (typeof shown.value === "object") location.reload();
    });
  });
  await workbox.register();
  // An installed page may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

export function PrepareForOffline(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installer.Set(event as Event & { prompt(): Promise<unknown> });
  });
  shown.Listen((state) => {
    if (typeof state === "object" && state.page.name === "entry")
      hasDraft = state.wayHere.length > 1;
  });
  addEventListener("appinstalled", () => installer.Set(null));
  const keeps = "serviceWorker" in navigator;
  const due = new Promise<void>((resolve) => {
    setTimeout(resolve, keeps && navigator.serviceWorker.controller ? 0 : idleTime);
    shown.Listen((state) => {
      if (typeof state === "object" && state.page.name === "sudoku") setTimeout(resolve, 1000);
    });
  });
  // Where it is refused, the page works all the same, with a network.
  void due.then(() => Promise.allSettled([workers.Prepare(), keeps && Register()]));
}
