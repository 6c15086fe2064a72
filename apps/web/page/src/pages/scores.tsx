import type { JSX } from "preact";
import { Call } from "../core/bridge";
import type { ConnectFourScores, ScoresPage, State, SudokuScores } from "../core/state";
import { Say } from "../core/words";
import { OfferButton, Tabs } from "../ui/buttons";
import { Frame } from "../ui/frame";

/** The player's times, oldest first, with a dashed line at their median. */
function Times({ scores: { times, median } }: { scores: SudokuScores }): JSX.Element {
  const minute = 60_000;
  const top = Math.ceil(times.reduce((one, other) => Math.max(one, other), 1) / minute) * minute;
  const last = Math.max(1, times.length - 1);
  const points = times.map((time, index) => `${index},${-time / top}`);
  return (
    <div class="graph times" aria-hidden="true">
      {[top, top / 2, 0].map((time) => (
        <small key={time}>{Call("duration", time)}</small>
      ))}
      <svg viewBox={`0 -1 ${last} 1`} preserveAspectRatio="none">
        <path class="axis" d={`M0 0H${last}M0 -.5H${last}M0 -1H${last}`} />
        <path class="median" d={`M0 ${-median / top}H${last}`} />
        <polyline class="now" points={points.join(" ")} />
        {times.length <= 40 && (
          <path class="turn" d={points.map((point) => `M${point}h0`).join("")} />
        )}
      </svg>
    </div>
  );
}

function SudokuTables({ scores }: { scores: SudokuScores }): JSX.Element {
  return (
    <>
      <Tabs offers={scores.levels} label={Say("level")} />
      <div class="sections">
        <section class="card">
          <h2>{scores.bestHeading}</h2>
          {scores.best.length === 0 && <p>{scores.emptyText}</p>}
          {scores.best.map(({ place, medal, player, time, detail, date, latest }) => (
            <div key={place} class="row" aria-current={latest}>
              <span class={`place medal-${medal}`}>{place}</span>
              <span class="words">
                <b>
                  {time} <bdi>{player}</bdi>
                </b>
                <small>{detail}</small>
              </span>
              <small>{date}</small>
            </div>
          ))}
        </section>
        <section class="card">
          <h2>{scores.timesHeading}</h2>
          <p>{scores.summary}</p>
          {scores.times.length > 0 && <Times scores={scores} />}
        </section>
      </div>
    </>
  );
}

function Records({ scores }: { scores: ConnectFourScores }): JSX.Element {
  return (
    <div class="card">
      <table>
        <thead>
          <tr>
            {scores.columns.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.records.map(({ level, wins, helpedWins, draws, losses }) => (
            <tr key={level}>
              <th scope="row">{level}</th>
              {[wins, helpedWins, draws, losses].map((count, index) => (
                <td key={index}>{count}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Scores(state: State<ScoresPage>): JSX.Element {
  const { games, kind, figures, sudoku, connectFour } = state.page;
  return (
    <Frame state={state} layout="read">
      <Tabs offers={games} label={Say("game")} />
      <div class="figures">
        {figures.map(({ caption, value, remark }) => (
          <p key={caption} class="card">
            <small>{caption}</small>
            <b>{value}</b>
            <small>{remark}</small>
          </p>
        ))}
      </div>
      {kind && <OfferButton offer={kind} />}
      {sudoku && <SudokuTables scores={sudoku} />}
      {connectFour && <Records scores={connectFour} />}
    </Frame>
  );
}
