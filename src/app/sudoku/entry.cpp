#include "app/sudoku/entry.h"

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "common/translate.h"

namespace qd::app {
namespace {

sudoku::Cell Narrowed(sudoku::Spot cell) { return {cell.Row(), cell.Column()}; }

template <void (sudoku::EntryForm::*method)()>
void OnForm(Core& core, const Action& /*action*/) {
  (core.entry.Form().*method)();
}

void MoveInForm(Core& core, const Action& action) {
  sudoku::EntryForm& form = core.entry.Form();
  form.MoveTo(
      Narrowed(sudoku::Region().Moved(form.Cursor(), ReadNumber(WordAt(action.argument, 0), -8, 8),
                                      ReadNumber(WordAt(action.argument, 1), -8, 8))));
}

void PutGiven(Core& core, const Action& action) {
  const auto [cell, digit] = ReadEntry(action.argument, 9);
  core.entry.Form().MoveTo(Narrowed(cell));
  core.entry.Form().Type(digit);
}

void PlayTyped(Core& core, const Action& /*action*/) {
  PlayWhenReady(core, PositionJob{core.entry.Form().Typed()});
}

ActionRows TypingRows() {
  return {
      {.id = "entry.digit",
       .places = AtEntry,
       .run =
           [](Core& core, const Action& action) {
             core.entry.Form().Type(ReadNumber(action.argument, 0, 9));
           }},
      {.id = "entry.select",
       .places = AtEntry,
       .run =
           [](Core& core, const Action& action) {
             core.entry.Form().MoveTo(Narrowed(ReadCell(action.argument, 9)));
           }},
      {.id = "entry.move", .places = AtEntry, .run = MoveInForm},
      {.id = "entry.blank",
       .places = AtEntry,
       .title = Msg("Leave a blank and go on"),
       .label = Msg("Blank"),
       .icon = "next",
       .run = [](Core& core, const Action&) { core.entry.Form().Type(0); }},
      {.id = "entry.erase",
       .places = AtEntry,
       .title = Msg("Erase this cell"),
       .icon = "erase",
       .run = OnForm<&sudoku::EntryForm::Erase>},
      {.id = "entry.backspace",
       .places = AtEntry,
       .title = Msg("Erase the last cell"),
       .run = OnForm<&sudoku::EntryForm::Backspace>},
      {.id = "entry.type",
       .places = AtEntry,
       .title = Msg("Type a row, with or without the first word; a dot or 0 is a blank"),
       .usage = "type 53..7....",
       .run = [](Core& core, const Action& action) { core.entry.Paste(action.argument); }},
      {.id = "entry.put",
       .places = AtEntry,
       .title = Msg("Correct one cell"),
       .usage = "put r3c3 4",
       .run = PutGiven},
  };
}

}  // namespace

void Entry::Paste(const std::string& text) {
  if (form_.TypeRows(text)) return;
  try {
    form_.Load(ReadPuzzleList(text).puzzles.front());
  } catch (const std::runtime_error& error) {
    core_.dialogs.Notify(Tr("That is not a puzzle"), FailureText(error));
  }
}

const char* Entry::WhyUnplayable() const {
  if (form_.Typed().givens.Filled().Empty()) return Msg("Type the puzzle's digits first.");
  return verdict_.Playable() ? nullptr : Msg("This cannot be played as it stands.");
}

void Entry::Leave() {
  if (core_.sudoku.GetGame().Record().puzzle.Givens() == form_.Typed().givens) form_ = {};
}

void Entry::Settle() {
  const sudoku::Grid givens = form_.Typed().givens;
  if (std::exchange(judged_, givens) != givens) verdict_ = JudgeEntry(givens);
}

Page Entry::Present() const {
  using Kind = sudoku::EntryVerdict::Kind;
  const sudoku::Position position = form_.Typed();
  const sudoku::SpotSet givens = position.givens.Filled();
  const sudoku::Spot cursor = form_.Cursor();
  EntryPage page{
      .board = {sudoku::BoardLook::Of(BoardOf(position), givens, {},
                                      {.selection = {cursor}, .cursor = cursor})},
      .cursor = cursor,
      .count = TrPlural("{count} given", "{count} givens", givens.Size()),
      .verdict = givens.Empty() ? Tr("Type the puzzle's digits first.") : verdict_.text,
      .mood = verdict_.kind == Kind::Proper    ? EntryPage::Mood::Good
              : verdict_.kind == Kind::Several ? EntryPage::Mood::Unfinished
                                               : EntryPage::Mood::Bad,
      .instructions = Tr("Type the rows from left to right, with a space, 0 or a dot for a blank. "
                         "Or paste a puzzle in any layout.")};
  return {Tr("Enter a puzzle"), position.title, std::move(page)};
}

ActionRows EntryActions() {
  const ActionRows rows = {
      {.id = "entry",
       .title = Msg("Enter a puzzle"),
       .help = Msg("From a newspaper"),
       .icon = "pencil",
       .group = Group::Tile,
       .usage = "enter",
       .run = [](Core& core, const Action&) { core.Go(AtEntry); }},
      {.id = "entry.undo",
       .places = AtEntry,
       .title = Msg("Undo"),
       .icon = "undo",
       .group = Group::Board,
       .usage = "undo",
       .run = OnForm<&sudoku::EntryForm::Undo>},
      {.id = "entry.redo",
       .places = AtEntry,
       .title = Msg("Redo"),
       .icon = "redo",
       .group = Group::Board,
       .usage = "redo",
       .run = OnForm<&sudoku::EntryForm::Redo>},
      {.id = "entry.clear",
       .places = AtEntry,
       .title = Msg("Empty the board"),
       .label = Msg("Clear"),
       .icon = "trash",
       .group = Group::Board,
       .usage = "clear",
       .run = [](Core& core, const Action&) { core.entry.Form().Load({}); }},
      {.id = "entry.play",
       .places = AtEntry,
       .title = Msg("Play this puzzle"),
       .icon = "play",
       .usage = "play",
       .refusal = [](const Core& core) { return core.entry.WhyUnplayable(); },
       .run = PlayTyped},
  };
  return Joined({TypingRows(), rows});
}

}  // namespace qd::app
