// What fills the screen while the application does not.

import type { ComponentChildren, JSX } from "preact";
import logo from "@project/packaging/quadrille.svg";
import { TakeOver } from "../core/navigation";
import { ExportGames } from "../core/runtime";
import { Say } from "../core/words";

function Standby({
  title,
  text,
  button,
  act,
  children,
}: {
  title: string;
  text: string;
  button: string;
  act: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="standby">
      <img src={logo} alt="" />
      <h1>{title}</h1>
      <p>{text}</p>
      {children}
      <button type="button" class="primary" onClick={act}>
        {button}
      </button>
    </main>
  );
}

/** In English, since the catalogue is part of what has failed. */
export function Failure({ error }: { error: unknown }): JSX.Element {
  const old = error instanceof WebAssembly.CompileError;
  const advice = old
    ? "It needs Safari 16.4, Chrome 111, Firefox 121, or a later one."
    : "Your saved games are untouched.";
  return (
    <Standby
      title="Quadrille cannot go on"
      text={`${advice} (${String(error)})`}
      button="Try again"
      act={() => location.reload()}
    />
  );
}

export function Starting(): JSX.Element {
  return (
    <main class="standby" aria-busy="true">
      <img src={logo} alt="" />
      <h1>Quadrille</h1>
    </main>
  );
}

export function Elsewhere({ unsaved }: { unsaved: boolean }): JSX.Element {
  return (
    <Standby
      title={Say("elsewhere")}
      text={Say(unsaved ? "unsavedHere" : "elsewhereWhy")}
      button={Say("playHere")}
      act={TakeOver}
    >
      {unsaved && (
        <button type="button" class="plain" onClick={ExportGames}>
          {Say("export")}
        </button>
      )}
    </Standby>
  );
}
