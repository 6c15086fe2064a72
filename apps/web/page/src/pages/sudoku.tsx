import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Call } from "../core/bridge";
import type { State, SudokuPage } from "../core/state";
import { Say } from "../core/words";
import { waveTime } from "../ui/app_dialog";
import { Describe, OfferButton } from "../ui/buttons";
import { Announcement, Frame } from "../ui/frame";
import { UseAnimation } from "../ui/picture";
import { SudokuControls } from "./sudoku_controls";
import { Stage } from "./sudoku_stage";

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

export function Sudoku(state: State<SudokuPage>): JSX.Element {
  const { page } = state;
  const solvedBefore = useRef(page.solved);
  const wave = UseAnimation(page.solved && !solvedBefore.current ? true : null, waveTime);
  // Most taps only move the cursor, and leave all this as it is.
  const unmoved = JSON.stringify({
    ...page,
    cursor: null,
    cursorText: null,
    selection: null,
    highlight: null,
  });
  const controls = useMemo(() => <SudokuControls page={page} />, [unmoved]);
  const pause = Describe("sudoku.pause");
  const clock = state.settings["sudoku.clock"] === "on" && <Clock />;
  const tools = (
    <OfferButton offer={{ ...pause, icon: page.paused ? "play" : "pause" }} look="small" />
  );
  return (
    <Frame state={state} layout="play" aside={clock} tools={tools}>
      <Stage state={state} wave={wave}>
        {page.paused && (
          <div class="card paused">
            <h2>{Say("paused")}</h2>
            <OfferButton
              offer={{ ...pause, label: Say("goOn"), icon: "play", checked: null }}
              look="primary"
            />
          </div>
        )}
      </Stage>
      {controls}
      <Announcement
        text={
          page.hint
            ? page.hint.reason || `${page.hint.heading}. ${page.hint.text}`
            : page.cursorText
        }
      />
    </Frame>
  );
}
