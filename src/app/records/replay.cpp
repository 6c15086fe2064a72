#include "app/records/replay.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/words.h"
#include "common/translate.h"

namespace qd::app {
namespace {

/// The cells whose digit a move changed, or failing that all that it touched.
struct Touched {
  sudoku::SpotSet cells;
  bool digits = false;
};

Touched TouchedBy(const sudoku::Command& move) {
  sudoku::SpotSet all;
  sudoku::SpotSet digits;
  for (const sudoku::CellChange& change : move.Changes()) {
    all.Add(change.cell);
    if (change.before.value != change.after.value) digits.Add(change.cell);
  }
  return digits.Empty() ? Touched{all, false} : Touched{digits, true};
}

std::string ReplayedText(const Touched& touched, const sudoku::BoardState& board,
                         sudoku::SpotSet wrong) {
  const std::string names = NameCells(touched.cells);
  if (!touched.digits)
    return Tr("The notes or colours of {cells} were changed.", Arg("cells", names));
  if (!touched.cells.IsSingle())
    return Tr("The digits of {cells} were changed.", Arg("cells", names));
  const int digit = board[touched.cells.First()].value;
  if (digit == 0) return Tr("{cell} was erased.", Arg("cell", names));
  return wrong.Meets(touched.cells)
             ? Tr("{digit} went into {cell}, which was a mistake.",
                  Arg("digit", sudoku::DigitName(digit)), Arg("cell", names))
             : Tr("{digit} went into {cell}.", Arg("digit", sudoku::DigitName(digit)),
                  Arg("cell", names));
}

template <int moves>
void StepReplayBy(Core& core, const Action& /*action*/) {
  core.replay.StepTo(core.replay.Step() + moves);
}

void StepReplayTo(Core& core, const Action& action) {
  core.replay.StepTo(ReadNumber(action.argument, 0, core.replay.Steps()));
}

}  // namespace

void Replay::Open(sudoku::GameRecord record) {
  board_ = record.start;
  step_ = 0;
  record_ = std::move(record);
  core_.Go(AtReplay);
}

void Replay::StepTo(int moves) {
  const std::vector<sudoku::Command>& played = record_.value().history.Moves();
  const int wanted = std::clamp(moves, 0, Steps());
  while (step_ < wanted) played[step_++].Execute(board_);
  while (step_ > wanted) played[--step_].Undo(board_);
}

void Replay::PlayAgain() { core_.sudoku.Begin(record_.value().Unplayed()); }

Page Replay::Present() const {
  const sudoku::GameRecord& record = record_.value();
  const sudoku::Puzzle& puzzle = record.puzzle;
  const sudoku::SpotSet wrong = puzzle.WrongCells(ValuesOf(board_));
  const Touched touched = step_ > 0 ? TouchedBy(record.history.Moves()[step_ - 1]) : Touched();
  ReplayPage page{
      .board = {.look = sudoku::BoardLook::Of(
                    board_, puzzle.Givens().Filled(), wrong,
                    {.selection = touched.cells, .checked = sudoku::SpotSet::All()},
                    puzzle.Rules()),
                .region = puzzle.Rules().Whole(),
                .rules = puzzle.Facts().rules,
                .drawings = puzzle.Facts().setter.drawings},
      .step = step_,
      .steps = Steps(),
      .place = Tr("Move {step} of {steps}", Arg("step", step_), Arg("steps", Steps())),
      .text = step_ > 0 ? ReplayedText(touched, board_, wrong) : Tr("The puzzle as it began.")};
  return {Tr("Replay"), Dotted({SudokuSubtitle(record), FormatDuration(record.tally.elapsed)}),
          std::move(page)};
}

ActionRows ReplayActions() {
  const auto row = [](std::string_view id, const char* title, std::string_view word,
                      void (*run)(Core&, const Action&)) {
    return ActionRow{
        .id = id, .places = AtReplay, .title = title, .icon = word, .usage = word, .run = run};
  };
  return {
      row("replay.first", Msg("The start"), "first",
          [](Core& core, const Action&) { core.replay.StepTo(0); }),
      row("replay.previous", Msg("One move back"), "previous", StepReplayBy<-1>),
      row("replay.next", Msg("One move on"), "next", StepReplayBy<1>),
      row("replay.last", Msg("The end"), "last",
          [](Core& core, const Action&) { core.replay.StepTo(core.replay.Steps()); }),
      {.id = "replay.step",
       .places = AtReplay,
       .title = Msg("The board after that many moves"),
       .usage = "move 12",
       .run = StepReplayTo},
      {.id = "replay.again",
       .places = AtReplay,
       .title = Msg("Play it again"),
       .icon = "play",
       .usage = "again",
       .run = [](Core& core, const Action&) { core.replay.PlayAgain(); }},
  };
}

}  // namespace qd::app
