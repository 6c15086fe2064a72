import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import logo from "@project/packaging/quadrille.svg";
import { StepBack } from "../core/navigation";
import { overlay } from "../core/overlay";
import type { State } from "../core/state";
import { Say } from "../core/words";
import { Describe, KeepFocus } from "./buttons";
import { Icon } from "./icon";

interface FrameProps {
  state: State;
  /** What stands beside the menu's button. */
  tools?: ComponentChildren;
  /** What stands at the end of the title's line. */
  aside?: ComponentChildren;
  /** `play` and `list` fill the screen, and `read` scrolls. */
  layout: "play" | "list" | "read";
  children: ComponentChildren;
}

/** What every page has round it: the way back, its title and its menu. */
export function Frame({ state, tools, aside, layout, children }: FrameProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const root = element.current;
    const first = root?.querySelector<HTMLElement>("[role=grid][tabindex], [data-first]");
    (first ?? root?.querySelector("h1"))?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      ref={element}
      class={`frame ${layout} page-${state.page.name}`}
      onMouseDown={layout === "play" ? KeepFocus : undefined}
    >
      <header>
        {state.depth === 0 ? (
          <img src={logo} alt="" />
        ) : (
          <button
            type="button"
            class="small"
            aria-label={Describe("back").title}
            data-once
            onClick={StepBack}
          >
            <Icon name="back" />
          </button>
        )}
        <div class="titles">
          <h1 tabIndex={-1}>{state.title}</h1>
          {aside}
          {state.saving ? <p>{state.subtitle}</p> : <p class="error">{Say("notSaved")}</p>}
        </div>
        {tools}
        <button
          type="button"
          class="small"
          aria-label={Say("menu")}
          aria-haspopup="dialog"
          onClick={() => overlay.Set({ kind: "menu" })}
        >
          <Icon name="menu" />
        </button>
      </header>
      <main tabIndex={layout === "read" ? 0 : undefined}>{children}</main>
    </div>
  );
}

/** Words for a screen reader alone, spoken when they change. */
export function Announcement({ text }: { text: string }): JSX.Element {
  return (
    <p class="unseen" role="status">
      {text}
    </p>
  );
}
