import type { JSX } from "preact";
import type { RulesPage, State } from "../core/state";
import { Say } from "../core/words";
import { Tabs } from "../ui/buttons";
import { Frame } from "../ui/frame";
import { Picture } from "../ui/picture";

export function Rules(state: State<RulesPage>): JSX.Element {
  const { games, sections } = state.page;
  return (
    <Frame state={state} layout="read">
      <Tabs offers={games} label={Say("game")} />
      <div class="sections">
        {sections.map(({ heading, text, sudoku, connectFour }, index) => (
          <section key={heading} class="card">
            <h2>{heading}</h2>
            <p>{text}</p>
            {(sudoku ?? connectFour) !== null && (
              <Picture name={sudoku ? "diagram" : "rule-rack"} index={index} />
            )}
          </section>
        ))}
      </div>
    </Frame>
  );
}
