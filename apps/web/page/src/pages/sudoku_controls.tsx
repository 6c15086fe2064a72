// What stands beside a Sudoku: the modes, the pad, the tools and the hint.

import type { JSX } from "preact";
import { FocusedView } from "../core/keys";
import { Do } from "../core/runtime";
import { modeNames, type SudokuPage } from "../core/state";
import { Say } from "../core/words";
import { ActionButton, Describe, OfferButton, Tools } from "../ui/buttons";
import { Pad } from "../ui/pad";
import { Hint } from "./sudoku_hint";
import { Aids, HasRules, RulesCard } from "./sudoku_rules";

/** In the order of the page's modes. */
const modeIcons = ["digit", "corner", "centre", "colour", "pencil"];
/** The tools that a phone has only in its menu. */
const furtherTools = [
  "sudoku.checkCell",
  "sudoku.check",
  "sudoku.reveal",
  "bookmark.list",
  "view.choose",
];

export function SudokuControls({ page }: { page: SudokuPage }): JSX.Element {
  const mode = modeNames[page.mode];
  const colours = mode === "colour";
  const sinceError = Describe("sudoku.undoSinceError");
  const hinting = page.hint?.next ? "with-hint with-reasons" : page.hint ? "with-hint" : "";
  return (
    <div class={`controls ${hinting} ${HasRules(page) ? "with-rules" : ""}`}>
      <div class="card input">
        {HasRules(page) && <Aids page={page} />}
        <div class="tabs modes" role="group" aria-label={Say("inputMode")}>
          {page.modes.map((offer, index) => (
            <OfferButton
              key={index}
              offer={{ ...offer, icon: modeIcons[index] ?? "" }}
              look="tool"
            />
          ))}
        </div>
        <p class="roomy mode-help">{page.modes.find(({ checked }) => checked)?.help}</p>
        <div class="keys">
          <Pad
            digits={page.keys}
            shapes={page.shapes}
            picked={page.picked}
            colours={colours}
            remaining={colours || page.paused ? undefined : page.remaining}
            press={(digit) => Do("sudoku.pad", digit, FocusedView())}
          >
            <ActionButton id="sudoku.erase" look="small" once view={FocusedView} />
          </Pad>
          {mode === "note-colour" && (
            <Pad
              digits={9}
              colours
              picked={page.colour}
              press={(colour) => Do("sudoku.pickColour", colour)}
            />
          )}
        </div>
        {page.solved ? (
          <div class="buttons">
            <ActionButton id="sudoku.result" />
            <ActionButton id="sudoku.again" look="primary" once />
          </div>
        ) : (
          <Tools
            offers={[
              { ...Describe("sudoku.undo"), label: Say("undo") },
              { ...sinceError, label: sinceError.title },
              ...["sudoku.redo", "sudoku.fillNotes", "hint.ask"].map(Describe),
            ]}
          />
        )}
        <Tools offers={furtherTools.map(Describe)} roomy view={FocusedView} />
      </div>
      {page.hint && <Hint hint={page.hint} />}
      {HasRules(page) && (!page.hint || page.hint.next) && <RulesCard page={page} />}
    </div>
  );
}
