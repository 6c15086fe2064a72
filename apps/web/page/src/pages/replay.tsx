import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Do } from "../core/runtime";
import type { ReplayPage, State, TimeLine } from "../core/state";
import { Say } from "../core/words";
import { Board } from "../ui/board";
import { ActionButton, Describe, OfferButton, Stepper } from "../ui/buttons";
import { Announcement, Frame } from "../ui/frame";
import { Icon } from "../ui/icon";
import { UseSize } from "../ui/picture";

const span = 1000;
const signPixels = 26;

/** Where the marks' signs stand: at their time, or moved along to be `room` apart if they fit. */
function Spread(marks: TimeLine["marks"], room: number): number[] {
  const gap = Math.min(room, span / Math.max(1, marks.length - 1));
  let place = -gap;
  return marks.map(({ from, to }, index) => {
    const latest = span - gap * (marks.length - 1 - index);
    return (place = Math.min(latest, Math.max(place + gap, (from + to) / 2)));
  });
}

/** How full the board was as the time went by. The buttons and keys reach all that it does. */
function Line({ filled, marks, now, current }: TimeLine): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const places = Spread(marks, (span * signPixels) / Math.max(1, UseSize(element).width));
  const points = filled.map((share, index) => `${(span * index) / (filled.length - 1)},${-share}`);
  const seek = (event: PointerEvent & { currentTarget: Element }): void => {
    if (event.type === "pointermove" && event.buttons === 0) return;
    const mark = event.target instanceof HTMLElement && event.target.dataset.mark;
    if (mark) {
      Do("replay.mark", mark);
      return;
    }
    const { left, width } = event.currentTarget.getBoundingClientRect();
    Do("replay.seek", Math.round(span * Math.min(1, Math.max(0, (event.clientX - left) / width))));
  };
  return (
    <div ref={element} class="graph" aria-hidden="true" onPointerDown={seek} onPointerMove={seek}>
      <svg viewBox={`0 -100 ${span} 100`} preserveAspectRatio="none">
        {marks.map(({ from, to }, index) => (
          <rect key={index} x={from} y={-100} width={to - from} height={100} />
        ))}
        <polygon points={`0,0 ${points.join(" ")} ${span},0`} />
        <path class="now" d={`M${now} 0V-100`} />
      </svg>
      {marks.map(({ kind, sign }, index) => (
        <i
          key={index}
          class={`sign kind-${kind}`}
          data-current={index === current || undefined}
          data-mark={index + 1}
          style={{ left: `${(100 * (places[index] ?? 0)) / span}%` }}
        >
          {sign}
        </i>
      ))}
    </div>
  );
}

export function Replay(state: State<ReplayPage>): JSX.Element {
  const { line, step, steps, place, heading, text, why, onward } = state.page;
  const [running, setRunning] = useState(false);
  useEffect(() => {
    if (step === steps) setRunning(false);
    const timer = running ? setTimeout(() => Do("replay.next"), heading ? 3000 : 450) : undefined;
    return () => clearTimeout(timer);
  }, [running, step]);
  const toggle = (): void => {
    if (!running && step === steps) Do("replay.first");
    setRunning(!running);
  };
  return (
    <Frame state={state} layout="play">
      <div class="stage">
        <Board name="diagram" label={Say("sudokuBoard")} stamp={`${step} ${text}`} />
      </div>
      <div class="controls">
        <div class="card replay">
          <Line {...line} />
          <Stepper page="replay" place={place} />
          <p key={text} class="status" tabIndex={0}>
            {heading && <b>{heading}</b>}
            {text}
          </p>
          <Announcement text={`${heading} ${text}`} />
          <div class="roomy graded" role="group" aria-label={Say("marks")}>
            {line.marks.map(({ kind, sign, title, time }, index) => (
              <button
                key={index}
                type="button"
                class="item"
                aria-current={index === line.current}
                onClick={() => Do("replay.mark", index + 1)}
              >
                <i class={`sign kind-${kind}`} aria-hidden="true">
                  {sign}
                </i>
                {title}
                <small>{time}</small>
              </button>
            ))}
          </div>
          <div class="buttons">
            <button
              type="button"
              class="tool"
              title={Say(running ? "pause" : "run")}
              onClick={toggle}
            >
              <Icon name={running ? "pause" : "play"} />
              <span>{Say(running ? "pause" : "autoplay")}</span>
            </button>
            <ActionButton id="replay.earlier" look="tool" />
            <OfferButton offer={{ ...(why ?? Describe("replay.again")), icon: "" }} />
            <OfferButton offer={{ ...onward, icon: "" }} look="primary" />
          </div>
        </div>
      </div>
    </Frame>
  );
}
