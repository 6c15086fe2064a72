// The one way from an action to the screen: the application, then the storage, then the state.

import { Call, LoadApplication, OpenApplication, type Request } from "./bridge";
import { Keeper, Superseded } from "./keeper";
import { toast } from "./overlay";
import { Signal } from "./signal";
import type { Action, State } from "./state";
import { ClaimTab } from "./tabs";
import { Say, Speak } from "./words";
import { Workers } from "./workers";

/** What is on show: the application, or word that another tab has it. */
export const shown = new Signal<State | "starting" | "elsewhere">("starting");

/** What the application asks of the browser. */
export interface Services {
  Serve(request: Request): void;
  Download(file: string, text: string): void;
}

let services: Services;
let playing = false;
let holdingNews = false;
let storing: Promise<void> | undefined;
let changed = false;
/** What the settings ask for. Empty for the browser's. */
let chosenLanguage = "";

export const workers = new Workers(Settle);
const keeper = new Keeper({
  Records: () => Call("records", null),
  Warn: (trouble) => Call("trouble", trouble),
  SetSaving: (saving) => Call("saving", saving),
});

/** Whether the screen shows what the application holds, so that a picture may be drawn from it. */
export function IsSettled(): boolean {
  return playing && storing === undefined;
}

function TakeEffects(): boolean {
  const news = !holdingNews && Call("poll", null);
  const { changes, orders, running, downloads, requests } = Call("effects", null);
  keeper.Add(changes);
  workers.Follow(orders, running);
  for (const [file, text] of Object.entries(downloads)) services.Download(file, text);
  // At once, since browsers grant the clipboard and the file picker only to a player's gesture.
  for (const request of requests) services.Serve(request);
  return news;
}

async function StoreAndShow(): Promise<void> {
  try {
    do {
      await keeper.Save();
      TakeEffects();
    } while (keeper.due && !keeper.failed);
  } catch (error) {
    if (!(error instanceof Superseded)) throw error;
    Stop();
  } finally {
    storing = undefined;
  }
  Show();
}

function Show(): void {
  changed = false;
  if (playing) shown.Set(Call("state", null));
}

function Settle(): void {
  // A tab that has stopped may still be exporting.
  if (shown.value === "elsewhere") TakeEffects();
  if (!playing) return;
  changed = TakeEffects() || changed;
  if (storing) return;
  if (keeper.due) storing = StoreAndShow();
  else if (changed) Show();
}

export function Send(action: Action): boolean {
  if (!playing) return false;
  const done = Call("do", action);
  changed = true;
  Settle();
  return done;
}

export function Do(id: string, argument: string | number = "", view = 0): boolean {
  return Send({ id, argument: String(argument), view });
}

/** Keeps something of the page's own for the next start. */
export function Remember(key: string, value: string): void {
  Call("remember", { key, value });
  changed = true;
  Settle();
}

/** While a disc falls, the computer's answer waits. */
export function HoldNews(hold: boolean): void {
  holdingNews = hold;
  if (!hold) Settle();
}

/** If its sentences cannot be fetched, play goes on in the language so far. */
async function FollowLanguage(): Promise<void> {
  await Speak(chosenLanguage).catch(() => toast.Set({ text: Say("notFetched") }));
  if (!playing) return;
  Call("reword", null);
  changed = true;
  Settle();
}

function ChooseLanguage(code: string): void {
  chosenLanguage = code;
  if (playing) void FollowLanguage();
}

function Stop(): void {
  playing = false;
  workers.DismissAll();
  shown.Set("elsewhere");
}

async function Leave(maySave: boolean): Promise<void> {
  if (maySave && playing) {
    Call("shutdown", null);
    Settle();
    await storing;
  }
  Stop();
}

export function HasUnsavedGames(): boolean {
  return keeper.holdsGames;
}

/** Downloads all games, even in a tab that has stopped. */
export function ExportGames(): void {
  const steps = { "dialog.close": "", saves: "", "saves.export": "quadrille.json" };
  for (const [id, argument] of Object.entries(steps)) Call("do", { id, argument, view: 0 });
  changed = true;
  Settle();
}

function FollowTime(): void {
  let today = new Date().getDate();
  setInterval(() => {
    if (!playing) return;
    Call("tick", null);
    changed ||= today !== new Date().getDate();
    today = new Date().getDate();
    Settle();
  }, 1000);
  document.addEventListener("visibilitychange", () => {
    if (playing) Call("hide", document.hidden);
    Settle();
  });
  addEventListener("beforeunload", (event) => {
    if (HasUnsavedGames()) event.preventDefault();
  });
}

/** Starts the application, unless another tab has it. `begin` acts before anything is shown. */
export async function Start(
  browser: Services,
  takeOver: boolean,
  begin: () => void,
): Promise<void> {
  services = browser;
  const loaded = LoadApplication();
  const tab = { left: false };
  const leave = async (maySave: boolean): Promise<void> => {
    tab.left = true;
    // Its words come with the application.
    await loaded;
    await Leave(maySave);
  };
  const [, claimed] = await Promise.all([loaded, ClaimTab(takeOver, leave)]);
  const records = claimed && !tab.left ? await keeper.Load() : undefined;
  if (records && !tab.left) OpenApplication(records, ChooseLanguage);
  await FollowLanguage();
  if (!records || tab.left) {
    Stop();
    return;
  }
  Call("reword", null);
  Call("hide", document.hidden);
  playing = changed = true;
  begin();
  Settle();
  FollowTime();
  addEventListener("languagechange", () => void FollowLanguage());
}
