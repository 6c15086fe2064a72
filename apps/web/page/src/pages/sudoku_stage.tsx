// The main board and the views. A phone has room for one of them at a time, and tabs to choose it.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { State, SudokuPage, SudokuView } from "../core/state";
import { Say } from "../core/words";
import { Describe, OfferButton } from "../ui/buttons";
import { SudokuBoard } from "./sudoku_board";

function ShapeOf({ region: { rows, columns } }: SudokuView): string {
  return rows * 2 < columns
    ? rows === 1
      ? "flat"
      : "wide"
    : columns * 2 < rows
      ? "tall"
      : "square";
}

function Pane({
  state,
  view,
  front,
}: {
  state: State<SudokuPage>;
  view: SudokuView;
  front: boolean;
}): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const asked = state.page.openedView === view.number;
  useEffect(() => {
    if (asked) element.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [asked]);
  return (
    <section
      ref={element}
      class={`card pane ${ShapeOf(view)} ${front ? "front" : ""}`}
      data-view={view.number}
      style={{ "--mark": `var(--mark-${((view.number - 1) % 9) + 1})` }}
    >
      <h2>
        <i>{view.number}</i> {view.title}
      </h2>
      <OfferButton offer={Describe("view.close")} look="small" view={() => view.number} once />
      <SudokuBoard state={state} view={view.number} label={view.title} />
    </section>
  );
}

interface StageProps {
  state: State<SudokuPage>;
  /** How far the wave has crossed a solved board. */
  wave: number;
  /** What lies over the main board. */
  children: ComponentChildren;
}

export function Stage({ state, wave, children }: StageProps): JSX.Element {
  const { views, openedView, paused, solved, hint } = state.page;
  const [chosen, setChosen] = useState(0);
  useEffect(() => setChosen((before) => openedView || before), [openedView]);
  const hinting = hint !== null;
  useEffect(() => setChosen((before) => (hinting ? 0 : before)), [hinting]);
  const front = !paused && !solved && views.some(({ number }) => number === chosen) ? chosen : 0;
  const tabs = [{ number: 0, title: Say("board") }, ...views];
  return (
    <div class={`stage ${front === 0 ? "" : "on-view"}`}>
      {views.length > 0 && (
        <div class="tabs view-tabs" role="group" aria-label={Say("views")}>
          {tabs.map(({ number, title }) => (
            <button
              key={number}
              type="button"
              aria-pressed={number === front}
              onClick={() => setChosen(number)}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      <SudokuBoard state={state} view={0} label={Say("sudokuBoard")} progress={wave}>
        {children}
      </SudokuBoard>
      {views.length > 0 && (
        <div class="panes">
          {views.map((view) => (
            <Pane key={view.number} state={state} view={view} front={view.number === front} />
          ))}
        </div>
      )}
    </div>
  );
}
