import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Do } from "../core/runtime";
import { type EntryPage, moods, type State } from "../core/state";
import { Say } from "../core/words";
import { Board, DragsOn } from "../ui/board";
import { ActionButton, Describe, OfferButton } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Icon } from "../ui/icon";
import { Pad } from "../ui/pad";

const signs = { plain: "pencil", good: "tick", bad: "warning" };

export function Entry(state: State<EntryPage>): JSX.Element {
  const { page } = state;
  const dragged = useRef<string | undefined>(undefined);
  const mood = moods[page.mood] ?? "plain";
  return (
    <Frame
      state={state}
      layout="play"
      tools={<OfferButton offer={{ ...Describe("entry.kind"), label: Say("kind") }} />}
    >
      <div class="stage">
        <Board
          name="diagram"
          label={Say("givens")}
          stamp={page}
          listen={(locate) => ({
            onPointerDown: (event) => {
              dragged.current = locate(event)?.cell[0];
              if (dragged.current)
                Do(event.shiftKey || event.ctrlKey ? "entry.add" : "entry.select", dragged.current);
            },
            onPointerMove: (event) => {
              const spot = event.buttons === 1 ? locate(event) : undefined;
              if (spot && DragsOn(spot, dragged.current))
                Do("entry.add", (dragged.current = spot.cell[0]));
            },
            onClick: (event) => {
              const cell = event.detail === 0 && locate(event)?.cell[0];
              if (cell) Do("entry.select", cell);
            },
          })}
        />
      </div>
      <div class={page.tools.length > 0 ? "controls with-rules" : "controls"}>
        <div class="card input">
          <div class={`verdict ${mood}`} role="status">
            <Icon name={signs[mood]} />
            <p>
              <b>{page.count}</b> {page.verdict}{" "}
              {page.tools.length > 0 && mood === "plain" && (
                <span class="cramped">{Say("dragToSelect")}</span>
              )}
            </p>
          </div>
          <div class="buttons">
            {page.tools.map((offer) => (
              <OfferButton key={offer.action.id} offer={offer} />
            ))}
          </div>
          <div class="keys">
            <Pad digits={page.board.rows} press={(digit) => Do("entry.digit", digit)}>
              <ActionButton id="entry.erase" look="small" />
            </Pad>
          </div>
          <div class="tools">
            {["entry.blank", "entry.undo", "paste"].map((id) => (
              <ActionButton key={id} id={id} look="tool" />
            ))}
            <ActionButton id="entry.play" look="primary" />
          </div>
          <p class="roomy mode-help">{page.instructions}</p>
        </div>
      </div>
    </Frame>
  );
}
