import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Call } from "../core/bridge";
import type { State, SudokuPage, SudokuView } from "../core/state";
import { Say } from "../core/words";
import { waveTime } from "../ui/app_dialog";
import { Describe, OfferButton } from "../ui/buttons";
import { Announcement, Frame } from "../ui/frame";
import { UseAnimation } from "../ui/picture";
import { SudokuBoard } from "./sudoku_board";
import { SudokuControls } from "./sudoku_controls";

function Clock(): JSX.Element {
  const [time, setTime] = useState(() => Call("clock", null));
  useEffect(() => {
    const timer = setInterval(() => setTime(Call("clock", null)), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="clock" role="timer">
      {time}
    </span>
  );
}

function ShapeOf({ region: { rows, columns } }: SudokuView): string {
  return rows * 2 < columns
    ? rows === 1
      ? "flat"
      : "wide"
    : columns * 2 < rows
      ? "tall"
      : "square";
}

function Pane({ state, view }: { state: State<SudokuPage>; view: SudokuView }): JSX.Element {
  const element = useRef<HTMLElement>(null);
  const asked = state.page.openedView === view.number;
  useEffect(() => {
    if (asked) element.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [asked]);
  return (
    <section
      ref={element}
      class={`card pane ${ShapeOf(view)}`}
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

export function Sudoku(state: State<SudokuPage>): JSX.Element {
  const { page } = state;
  const solvedBefore = useRef(page.solved);
  const wave = UseAnimation(page.solved && !solvedBefore.current ? true : null, waveTime);
  const pause = Describe("sudoku.pause");
  const tools = (
    <>
      {state.settings["sudoku.clock"] === "on" && <Clock />}
      <OfferButton offer={{ ...pause, icon: page.paused ? "play" : "pause" }} look="small" />
    </>
  );
  const flat = page.views.every((view) => ShapeOf(view) === "flat");
  return (
    <Frame state={state} layout="play" tools={tools}>
      <div class="stage">
        <SudokuBoard state={state} view={0} label={Say("sudokuBoard")} progress={wave}>
          {page.paused && (
            <div class="card paused">
              <h2>{Say("paused")}</h2>
              <OfferButton
                offer={{ ...pause, label: Say("goOn"), icon: "play", checked: null }}
                look="primary"
              />
            </div>
          )}
        </SudokuBoard>
        {page.views.length > 0 && (
          <div class={`panes ${flat ? "flat" : ""}`} role="group" aria-label={Say("views")}>
            {page.views.map((view) => (
              <Pane key={view.number} state={state} view={view} />
            ))}
          </div>
        )}
      </div>
      <SudokuControls page={page} />
      <Announcement
        text={page.hint ? `${page.hint.heading}. ${page.hint.text}` : page.cursorText}
      />
    </Frame>
  );
}
