import type { JSX } from "preact";
import { Do } from "../core/runtime";
import { moods, type State, type StudyPage } from "../core/state";
import { Say } from "../core/words";
import { Board } from "../ui/board";
import { OfferButton } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Icon } from "../ui/icon";
import { Pad } from "../ui/pad";
import { Rack } from "../ui/rack";

const signs = { plain: "info", good: "tick", bad: "warning" };

/** The task and what came of the answer each scroll alone, so that neither pushes the other away. */
function Words({ page }: { page: StudyPage }): JSX.Element {
  const mood = moods[page.mood] ?? "plain";
  const marksKey = page.marksKey && <small>{page.marksKey}</small>;
  return (
    <div class="status" role="status">
      {page.text && (
        <div key={page.text} class="passage" tabIndex={0}>
          <p class="task">{page.text}</p>
          {!page.feedback && marksKey}
        </div>
      )}
      {page.feedback && (
        <div key={`feedback ${page.feedback}`} class="passage" tabIndex={0}>
          <div class={mood === "plain" ? "verdict" : `verdict ${mood}`}>
            <Icon name={signs[mood]} />
            <p>{page.feedback}</p>
          </div>
          {marksKey}
        </div>
      )}
    </div>
  );
}

export function Study(state: State<StudyPage>): JSX.Element {
  const { page } = state;
  const { answering, previous, next } = page;
  return (
    <Frame state={state} layout="play">
      <div class="stage">
        {page.sudoku && (
          <Board
            name="diagram"
            label={Say("sudokuBoard")}
            stamp={page}
            listen={(locate) => ({
              onClick: (event) => {
                const cell = answering && locate(event)?.cell[0];
                if (cell) Do("study.cell", cell);
              },
            })}
          />
        )}
        {page.rack && (
          <Rack
            stamp={page}
            board={page.rack.board}
            aim={page.rack.cursor ?? -1}
            actions={answering ? ["study.aim", "study.column"] : undefined}
          />
        )}
      </div>
      <div class="controls">
        <div class="card study">
          {page.place && (
            <div class="progress">
              <small>{page.place}</small>
              {page.steps > 0 && (
                <progress aria-label={page.place} value={page.step} max={page.steps} />
              )}
            </div>
          )}
          <Words page={page} />
          {page.keys > 0 && answering && (
            <Pad digits={page.keys} press={(digit) => Do("study.digit", digit)} />
          )}
          <div class="buttons">
            {page.buttons.map((offer) => (
              <OfferButton key={offer.usage} offer={offer} />
            ))}
            {previous && <OfferButton offer={{ ...previous, icon: "previous" }} look="small" />}
            {next && <OfferButton offer={next} look="primary" />}
          </div>
        </div>
      </div>
    </Frame>
  );
}
