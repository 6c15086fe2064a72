import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Do } from "../core/runtime";
import type { ReplayPage, State } from "../core/state";
import { Say } from "../core/words";
import { Board } from "../ui/board";
import { ActionButton, Stepper } from "../ui/buttons";
import { Frame } from "../ui/frame";

export function Replay(state: State<ReplayPage>): JSX.Element {
  const { step, steps, place, text } = state.page;
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (step === steps) setRunning(false);
    const timer = running ? setTimeout(() => Do("replay.next"), 450) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  const toggle = (): void => {
    if (!running && step === steps) Do("replay.first");
    setRunning(!running);
  };
  return (
    <Frame state={state} layout="play">
      <div class="stage">
        <Board name="diagram" label={Say("sudokuBoard")} stamp={step} />
      </div>
      <div class="controls">
        <div class="card replay">
          <Stepper page="replay" place={place} />
          <input
            type="range"
            min={0}
            max={steps}
            value={step}
            aria-label={Say("moves")}
            aria-valuetext={place}
            onInput={({ currentTarget }) => Do("replay.step", currentTarget.value)}
          />
          <p class="status" role="status" tabIndex={0}>
            {text}
          </p>
          <div class="buttons">
            <ActionButton id="replay.again" />
            <button type="button" class="primary" onClick={toggle}>
              {Say(running ? "pause" : "run")}
            </button>
          </div>
        </div>
      </div>
    </Frame>
  );
}
