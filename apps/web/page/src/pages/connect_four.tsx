import type { JSX } from "preact";
import type { ConnectFourPage, State } from "../core/state";
import { Say } from "../core/words";
import { ActionButton, Describe, Tools } from "../ui/buttons";
import { Announcement, Frame } from "../ui/frame";
import { Icon } from "../ui/icon";
import { Picture } from "../ui/picture";
import { Rack } from "../ui/rack";
import { Review } from "./review";

const tools = ["undo", "redo", "hint", "verdicts", "threats"].map((name) => `connect4.${name}`);

function Players({ page: { sides, board } }: { page: ConnectFourPage }): JSX.Element {
  return (
    <div class="players">
      {sides.map(({ colour, colourTitle, who, level }, index) => (
        <div key={index} aria-current={board.lead === index + 1}>
          <Picture name="disc" index={colour} />
          <span class="words">
            <b>{who}</b>
            <small>{level ? `${colourTitle} · ${level}` : colourTitle}</small>
          </span>
          {board.over && board.lead === index + 1 && <Icon name="trophy" />}
        </div>
      ))}
    </div>
  );
}

function Play({ page }: { page: ConnectFourPage }): JSX.Element {
  const { board, sides } = page;
  const forTwo = sides.every(({ level }) => !level);
  return (
    <div class="controls">
      <div class="card four">
        <Players page={page} />
        <div class="status" tabIndex={0}>
          <h2>{page.status}</h2>
          <p>{page.advice}</p>
          {page.marksKey && <small>{page.marksKey}</small>}
          {page.verdictsShown && !board.over && <small class="cramped">{Say("verdictKey")}</small>}
        </div>
        <ol class="roomy moves" aria-label={Say("moves")}>
          {board.moves
            .map((column, index) => (
              <li key={index} class={sides[index % 2]?.colour === 0 ? "red" : "yellow"}>
                {column + 1}
              </li>
            ))
            .slice(-42)}
        </ol>
        {board.over ? (
          <div class="buttons">
            <ActionButton id="connect4.undo" look="small" />
            {forTwo && <ActionButton id="link.share" look="small" />}
            <ActionButton id="review.start" />
            <ActionButton id="connect4.again" look="primary" once />
          </div>
        ) : (
          <Tools offers={[...tools, forTwo ? "link.share" : "review.start"].map(Describe)} />
        )}
      </div>
    </div>
  );
}

function LatestMove({ board: { moves }, sides }: ConnectFourPage): string {
  const [column, side] = [moves.at(-1), sides[(moves.length - 1) % 2]];
  if (column === undefined || !side) return "";
  return Say("dropped", { player: side.colourTitle, column: column + 1 });
}

export function ConnectFour(state: State<ConnectFourPage>): JSX.Element {
  const { page } = state;
  const spoken = page.review?.text ?? [LatestMove(page), page.status, page.advice].join(" ");
  return (
    <Frame state={state} layout="play">
      <div class="stage">
        <Rack
          stamp={page}
          board={page.board}
          aim={page.aim}
          actions={page.review ? undefined : ["connect4.aim", "connect4.drop"]}
        />
      </div>
      {page.review ? (
        <Review review={page.review} sides={page.sides} marksKey={page.marksKey} />
      ) : (
        <Play page={page} />
      )}
      <Announcement text={spoken} />
    </Frame>
  );
}
