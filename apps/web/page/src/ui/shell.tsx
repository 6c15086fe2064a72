// The whole screen: the page, what stands over it, and words in passing.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { overlay, toast } from "../core/overlay";
import { HasUnsavedGames, shown } from "../core/runtime";
import type { State } from "../core/state";
import { Calendar } from "../pages/calendar";
import { ConnectFour } from "../pages/connect_four";
import { Course } from "../pages/course";
import { Entry } from "../pages/entry";
import { Home } from "../pages/home";
import { List } from "../pages/list";
import { Reference } from "../pages/reference";
import { Replay } from "../pages/replay";
import { Rules } from "../pages/rules";
import { Scores } from "../pages/scores";
import { Study } from "../pages/study";
import { Sudoku } from "../pages/sudoku";
import { AppDialog } from "./app_dialog";
import { OwnDialog } from "./overlays";
import { Elsewhere, Starting } from "./standby";

function Page({ state }: { state: State }): JSX.Element {
  const { page } = state;
  switch (page.name) {
    case "home":
      return <Home {...state} page={page} />;
    case "sudoku":
      return <Sudoku {...state} page={page} />;
    case "connect4":
      return <ConnectFour {...state} page={page} />;
    case "entry":
      return <Entry {...state} page={page} />;
    case "course":
      return <Course {...state} page={page} />;
    case "study":
      return <Study {...state} page={page} />;
    case "reference":
      return <Reference {...state} page={page} />;
    case "replay":
      return <Replay {...state} page={page} />;
    case "rules":
      return <Rules {...state} page={page} />;
    case "list":
      return <List {...state} page={page} />;
    case "calendar":
      return <Calendar {...state} page={page} />;
    case "scores":
      return <Scores {...state} page={page} />;
  }
}

function Toast({ message }: Pick<State, "message">): JSX.Element {
  const said = toast.Use();
  useLayoutEffect(() => toast.Set({ text: message.text }), [message.serial]);
  useEffect(() => {
    if (!said.text) return undefined;
    const timer = setTimeout(() => toast.Set({ text: "" }), 2500 + 45 * said.text.length);
    return () => clearTimeout(timer);
  }, [said]);
  return (
    <div class="toast" role="status">
      {said.text && <p>{said.text}</p>}
    </div>
  );
}

export function Shell(): JSX.Element {
  const state = shown.Use();
  const own = overlay.Use();
  const title = typeof state === "object" && state.depth > 0 ? `${state.title} · ` : "";
  useEffect(() => void (document.title = `${title}Quadrille`), [title]);
  if (state === "starting") return <Starting />;
  if (state === "elsewhere") return <Elsewhere unsaved={HasUnsavedGames()} />;
  return (
    <>
      <Page key={`page ${state.serial}`} state={state} />
      {state.dialog ? (
        <AppDialog key={state.dialog.serial} dialog={state.dialog} />
      ) : (
        own && <OwnDialog key={own.kind} shown={own} state={state} />
      )}
      <Toast message={state.message} />
    </>
  );
}
