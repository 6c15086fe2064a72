// What can be done to the Sudoku as a whole: undo, help, and the clock.

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/victory.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

/// An action that is a method of the controller. A word after it is refused, so that `undo 3` does
/// not pass for three moves.
template <void (sudoku::Controller::*method)()>
void OnBoard(Core& core, const Action& action) {
  RequireNoArgument(action);
  core.sudoku.Act(method);
}

const char* WhyNoSudokuUndo(const Core& core) {
  if (const char* reason = WhyInactive(core)) return reason;
  return core.sudoku.GetGame().CanUndo() ? nullptr : Msg("Nothing to undo.");
}

const char* WhyNoSudokuRedo(const Core& core) {
  if (const char* reason = WhyInactive(core)) return reason;
  return core.sudoku.GetGame().CanRedo() ? nullptr : Msg("Nothing to redo.");
}

const char* WhySolved(const Core& core) {
  return core.sudoku.GetGame().Record().solved ? Msg("The puzzle is solved.") : nullptr;
}

const char* WhyUnsolved(const Core& core) {
  return core.sudoku.GetGame().Record().solved ? nullptr : Msg("The puzzle is not solved yet.");
}

void CheckCells(Core& core, const Action& action) {
  sudoku::SpotSet named;
  for (const std::string_view name : Words(action.argument))
    named.Add(ReadCell(name, core.sudoku.Size()));
  core.sudoku.ActWithin(action.view, [&](sudoku::Controller& input) {
    input.Check(named.Empty() ? input.Selection() : named);
  });
}

void CheckPuzzle(Core& core, const Action& action) {
  if (!action.argument.empty()) return CheckCells(core, action);
  core.sudoku.Act([](sudoku::Controller& input) { input.Check(sudoku::SpotSet::All()); });
}

void RevealCell(Core& core, const Action& action) {
  core.sudoku.ActWithin(action.view, [](sudoku::Controller& input) {
    if (!input.Cursor()) throw std::invalid_argument(Tr("Select a cell first."));
    input.Reveal(*input.Cursor());
  });
}

void RevealNamedCell(Core& core, const Action& action) {
  const sudoku::Spot cell = ReadCell(action.argument, core.sudoku.Size());
  core.sudoku.Act([cell](sudoku::Controller& input) { input.Reveal(cell); });
}

void AskToCheat(Core& core, const Action& /*action*/) {
  core.dialogs.Confirm(Tr("Fill all cells but one?"),
                       Tr("This game will never rank in the best times, even if you undo."),
                       Tr("Cheat"), [&core] { core.sudoku.Act(&sudoku::Controller::Cheat); });
}

void TogglePause(Core& core, const Action& /*action*/) {
  sudoku::Game& game = core.sudoku.GetGame();
  game.SetPaused(!game.Paused());
}

ActionRows UndoRows() {
  return {
      {.id = "sudoku.undo",
       .places = AtSudoku,
       .title = Msg("Undo last move"),
       .icon = "undo",
       .usage = "undo",
       .refusal = WhyNoSudokuUndo,
       .run = OnBoard<&sudoku::Controller::Undo>},
      {.id = "sudoku.undoSinceError",
       .places = AtSudoku,
       .title = Msg("Undo since error"),
       .help = Msg("Go back to before the first wrong digit"),
       .icon = "rewind",
       .usage = "undo-error",
       .refusal = WhyInactive,
       .run = [](Core& core, const Action&) { core.sudoku.UndoSinceError(); }},
      {.id = "sudoku.redo",
       .places = AtSudoku,
       .title = Msg("Redo"),
       .help = Msg("Make the undone move again"),
       .icon = "redo",
       .usage = "redo",
       .refusal = WhyNoSudokuRedo,
       .run = OnBoard<&sudoku::Controller::Redo>},
      {.id = "sudoku.clearWrong",
       .places = AtSudoku,
       .title = Msg("Clear the wrong digits"),
       .usage = "clear-wrong",
       .refusal = WhyInactive,
       .run = OnBoard<&sudoku::Controller::ClearWrongValues>},
  };
}

ActionRows HelpRows() {
  return {
      {.id = "sudoku.checkCell",
       .places = AtSudoku,
       .title = Msg("Check cell"),
       .help = Msg("Say whether the selected digits are right. This counts as a hint"),
       .icon = "check",
       .group = Group::Help,
       .refusal = WhyInactive,
       .run = CheckCells},
      {.id = "sudoku.check",
       .places = AtSudoku,
       .title = Msg("Check puzzle"),
       .help = Msg("Point out the wrong digits. This counts as a hint"),
       .icon = "check",
       .group = Group::Help,
       .usage = "check [r3c3]",
       .refusal = WhyInactive,
       .run = CheckPuzzle},
      {.id = "sudoku.reveal",
       .places = AtSudoku,
       .title = Msg("Reveal cell"),
       .help = Msg("Write the cell's true digit. This counts as a hint"),
       .icon = "reveal",
       .group = Group::Help,
       .refusal = WhyInactive,
       .run = RevealCell},
      {.id = "sudoku.revealAt",
       .places = AtSudoku,
       .title = Msg("Write the cell's true digit. This counts as a hint"),
       .usage = "reveal r3c3",
       .refusal = WhyInactive,
       .run = RevealNamedCell},
      {.id = "sudoku.askToCheat",
       .places = AtSudoku,
       .title = Msg("Cheat: fill all cells but one…"),
       .group = Group::Help,
       .refusal = WhyInactive,
       .run = AskToCheat},
      {.id = "sudoku.cheat",
       .places = AtSudoku,
       .title = Msg("Fill all cells but one. The game will never rank"),
       .usage = "cheat",
       .refusal = WhyInactive,
       .run = OnBoard<&sudoku::Controller::Cheat>},
  };
}

ActionRows WholeBoardRows() {
  return {
      {.id = "sudoku.fillNotes",
       .places = AtSudoku,
       .title = Msg("Fill notes"),
       .help = Msg("Note every candidate"),
       .icon = "notes",
       .group = Group::Board,
       .usage = "fill",
       .refusal = WhyInactive,
       .run = OnBoard<&sudoku::Controller::FillCandidates>},
      {.id = "sudoku.clearNotes",
       .places = AtSudoku,
       .title = Msg("Clear all notes"),
       .group = Group::Board,
       .usage = "clear-notes",
       .refusal = WhyInactive,
       .run = OnBoard<&sudoku::Controller::ClearNotes>},
      {.id = "sudoku.clearColours",
       .places = AtSudoku,
       .title = Msg("Clear all colours"),
       .group = Group::Board,
       .refusal = WhyInactive,
       .run = OnBoard<&sudoku::Controller::ClearColours>},
      {.id = "sudoku.restart",
       .places = AtSudoku,
       .title = Msg("Restart"),
       .help = Msg("Go back to the start; undo brings your work back"),
       .group = Group::Game,
       .usage = "restart",
       .refusal = WhyInactive,
       .run = OnBoard<&sudoku::Controller::Restart>},
      {.id = "sudoku.pause",
       .places = AtSudoku,
       .title = Msg("Pause"),
       .help = Msg("Stop the clock and hide the board, or go on"),
       .icon = "pause",
       .group = Group::Game,
       .usage = "pause",
       .refusal = WhySolved,
       .checked = [](const Core& core) { return core.sudoku.GetGame().Paused(); },
       .run = TogglePause},
      {.id = "sudoku.result",
       .places = AtSudoku,
       .title = Msg("Show the result"),
       .icon = "trophy",
       .refusal = WhyUnsolved,
       .run = [](Core& core, const Action&) { ShowVictory(core); }},
  };
}

}  // namespace

ActionRows SudokuGameActions() {
  return Joined({UndoRows(), HintActions(), HelpRows(), WholeBoardRows()});
}

}  // namespace qd::app
