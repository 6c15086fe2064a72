// The review of a game of Connect Four.

import type { JSX } from "preact";
import { Do } from "../core/runtime";
import type { GameReview, Side } from "../core/state";
import { Say } from "../core/words";
import { ActionButton, Describe, OfferButton, Stepper } from "../ui/buttons";
import { Picture } from "../ui/picture";

interface ReviewProps {
  review: GameReview;
  sides: [Side, Side];
}

/** Who stands better after each move: the first player above the middle, the second below. */
function Graph({ review, sides }: ReviewProps): JSX.Element {
  const { graph, graded, step, turningPoint } = review;
  const steps = Math.max(1, review.steps);
  const points = (limit: (value: number) => number): string =>
    graph.map((value, move) => `${move},${-limit(value)}`).join(" ");
  const turn = turningPoint === null ? undefined : graph[turningPoint + 1];
  return (
    <div class="graph">
      <svg viewBox={`0 -1.1 ${steps} 2.2`} preserveAspectRatio="none" aria-hidden="true">
        {sides.map(({ colour }, side) => (
          <polygon
            key={side}
            class={colour === 0 ? "red" : "yellow"}
            points={`0,0 ${points((value) => (side === 0 ? Math.max(0, value) : Math.min(0, value)))} ${steps},0`}
          />
        ))}
        <path class="axis" d={`M0 0H${steps}`} />
        <polyline points={points((value) => value)} />
        {turningPoint !== null && turn !== undefined && (
          <path class="turn" d={`M${turningPoint + 1} ${-turn}h0`} />
        )}
        <path class="now" d={graph.length > 0 ? `M${step} -1.1V1.1` : `M0 0H${graded}`} />
      </svg>
      <input
        type="range"
        min={0}
        max={review.steps}
        value={step}
        aria-label={Say("graph")}
        aria-valuetext={review.place}
        onInput={({ currentTarget }) => Do("review.step", currentTarget.value)}
      />
    </div>
  );
}

export function Review({
  review,
  sides,
  marksKey,
}: ReviewProps & { marksKey: string }): JSX.Element {
  return (
    <div class="controls">
      <div class="card review">
        <Graph review={review} sides={sides} />
        <Stepper page="review" place={review.place} />
        <div key={review.step} class="status" tabIndex={0}>
          <p>{review.text}</p>
          {marksKey && <small>{marksKey}</small>}
        </div>
        <div class="roomy graded" role="group" aria-label={Say("moves")}>
          {review.moves.map(({ colour, column, grade }, index) => (
            <button
              key={index}
              type="button"
              class="item"
              aria-current={index + 1 === review.step}
              tabIndex={index + 1 === Math.max(1, review.step) ? 0 : -1}
              ref={(item) => {
                if (index + 1 === review.step) item?.scrollIntoView({ block: "nearest" });
              }}
              onClick={() => Do("review.step", index + 1)}
            >
              <Picture name="disc" index={colour} />
              {Say("reviewedMove", { move: index + 1, column: column + 1 })}
              <small>{index === review.turningPoint ? `◆ ${grade}` : grade}</small>
            </button>
          ))}
        </div>
        <div class="buttons">
          <OfferButton
            offer={{ ...Describe("review.turningPoint"), label: Say("turningPoint") }}
            look="tool"
          />
          <OfferButton offer={{ ...Describe("review.playOn"), label: Say("playOn") }} look="tool" />
          <ActionButton id="connect4.analyse" />
          <ActionButton id="puzzles.retry" look="primary" />
        </div>
      </div>
    </div>
  );
}
