#include "app/sudoku/entry.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/new_sudoku.h"
#include "common/translate.h"
#include "sudoku/formats/variant_record.h"

namespace qd::app {
namespace {

template <void (sudoku::EntryForm::*method)()>
void OnForm(Core& core, const Action& /*action*/) {
  (core.entry.Form().*method)();
}

template <bool extend>
void MoveInForm(Core& core, const Action& action) {
  sudoku::EntryForm& form = core.entry.Form();
  const sudoku::Region board(sudoku::Tiling{form.Size()});
  form.MoveTo(board.Moved(form.Cursor(), ReadNumber(WordAt(action.argument, 0), -8, 8),
                          ReadNumber(WordAt(action.argument, 1), -8, 8)),
              extend);
}

template <bool extend>
void SelectInForm(Core& core, const Action& action) {
  sudoku::EntryForm& form = core.entry.Form();
  form.MoveTo(ReadCell(action.argument, form.Size()), extend);
}

void PutGiven(Core& core, const Action& action) {
  const auto [cell, digit] = ReadEntry(action.argument, core.entry.Form().Size());
  core.entry.Form().MoveTo(cell);
  core.entry.Form().Type(digit);
}

sudoku::variants::Puzzle Widened(const sudoku::AnyPosition& position) {
  const auto* classic = std::get_if<sudoku::Position>(&position);
  if (classic == nullptr) return std::get<sudoku::variants::Puzzle>(position);
  sudoku::variants::Puzzle widened = AsVariant(*classic);
  if (classic->solution) widened.solution = sudoku::DigitGrid(*classic->solution).ByRows();
  return widened;
}

std::string InstructionsFor(const sudoku::EntryKind& kind) {
  if (kind.killer || kind.jigsaw) {
    return Tr(
        "Select the cells of a cage or a region by dragging, or with Shift and the arrows, and "
        "then make it. Type any givens as usual.");
  }
  return Tr(
      "Type the rows from left to right, with a space, 0 or a dot for a blank. "
      "Or paste a puzzle in any layout.");
}

ActionRows TypingRows() {
  return {
      {.id = "entry.digit",
       .places = AtEntry,
       .run =
           [](Core& core, const Action& action) {
             core.entry.Form().Type(ReadNumber(action.argument, 0, core.entry.Form().Size()));
           }},
      {.id = "entry.select", .places = AtEntry, .run = SelectInForm<false>},
      {.id = "entry.add", .places = AtEntry, .run = SelectInForm<true>},
      {.id = "entry.move", .places = AtEntry, .run = MoveInForm<false>},
      {.id = "entry.extend", .places = AtEntry, .run = MoveInForm<true>},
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
  core_.jobs.Await({Tr("Reading"), Tr("That is not a puzzle")}, ReadJob{{text}},
                   [this](JobResult result) {
                     form_.Load(Widened(std::get<PuzzleList>(result).puzzles.front()));
                   });
}

bool Entry::IsBare() const {
  const sudoku::variants::Puzzle& typed = form_.Typed();
  const auto liesOnCells = [](const auto& constraint) { return !constraint.cells.empty(); };
  return std::ranges::count(typed.givens, 0) == std::ssize(typed.givens) &&
         std::ranges::none_of(typed.rules.constraints, liesOnCells);
}

const char* Entry::WhyUnplayable() const {
  if (form_.MissingRegions() > 0) return Msg("Draw all the regions first.");
  if (IsBare()) return Msg("Type the puzzle's digits first.");
  return !verdict_ || verdict_->Playable() ? nullptr : Msg("This cannot be played as it stands.");
}

void Entry::Play() {
  const sudoku::variants::Puzzle& typed = form_.Typed();
  if (!typed.rules.IsClassic() || !(typed.author + typed.prose + typed.drawings).empty()) {
    return PlayPosition(core_, typed);
  }
  const auto narrowed = [](const auto& digits) {
    return sudoku::DigitGrid::Of(sudoku::classicSize, digits).Classic();
  };
  sudoku::Position position = PositionOf(sudoku::BoardOfVariant(typed), narrowed(typed.givens));
  position.title = typed.title;
  if (!typed.solution.empty()) position.solution = narrowed(typed.solution);
  PlayPosition(core_, position);
}

void Entry::Leave() {
  const sudoku::PuzzleFacts& played = core_.sudoku.GetGame().Record().puzzle.Facts();
  if (played.givens.ByRows() == form_.Typed().givens && played.rules == form_.Typed().rules)
    form_ = {};
  // A job that is still judging ends with the page.
  judged_.reset();
}

void Entry::Settle() {
  const sudoku::variants::Puzzle& typed = form_.Typed();
  if (judged_ == typed) return;
  judged_ = typed;
  const auto givens = sudoku::DigitGrid::Of(form_.Size(), typed.givens);
  core_.jobs.CancelBackground();
  rules_.emplace(typed.rules);
  verdict_ = rules_->IsClassic() ? JudgeEntry(givens.Classic())
                                 : sudoku::EntryVerdict::AtSight(*rules_, givens);
  if (verdict_ || WhyUnplayable() != nullptr) return;
  core_.jobs.Background(VerdictJob{typed}, [this](JobResult result) {
    const auto* failure = std::get_if<JobFailure>(&result);
    verdict_ = failure != nullptr
                   ? sudoku::EntryVerdict{sudoku::EntryVerdict::Kind::NoSolution, failure->reason}
                   : std::get<sudoku::EntryVerdict>(result);
  });
}

std::string Entry::VerdictText() const {
  if (const int missing = form_.MissingRegions(); missing > 0) {
    return TrPlural("{count} region is still to be drawn.",
                    "{count} regions are still to be drawn.", missing);
  }
  if (IsBare())
    return form_.Kind().killer ? Tr("Make the puzzle's cages first.")
                               : Tr("Type the puzzle's digits first.");
  return verdict_ ? verdict_->text : Tr("Counting the solutions…");
}

Page Entry::Present() const {
  using Kind = sudoku::EntryVerdict::Kind;
  const sudoku::variants::Puzzle& typed = form_.Typed();
  const sudoku::EntryKind& kind = form_.Kind();
  const sudoku::Rulebook& rules = rules_.value();
  const sudoku::SpotSet givens = sudoku::DigitGrid::Of(kind.size, typed.givens).Filled();
  const Kind judged = verdict_ ? verdict_->kind : Kind::Several;
  EntryPage page{.board = {.look = sudoku::BoardLook::Of(
                               sudoku::BoardOfVariant(typed), givens, {},
                               {.selection = form_.Selection(), .cursor = form_.Cursor()}, rules),
                           .region = rules.Whole(),
                           .rules = typed.rules,
                           .drawings = typed.drawings},
                 .cursor = form_.Cursor(),
                 .count = TrPlural("{count} given", "{count} givens", givens.Size()),
                 .verdict = VerdictText(),
                 .mood = judged == Kind::Proper    ? Mood::Good
                         : judged == Kind::Several ? Mood::Plain
                                                   : Mood::Bad,
                 .instructions = InstructionsFor(kind)};
  if (kind.killer) page.tools.push_back(core_.Describe("entry.cage"));
  if (kind.jigsaw) page.tools.push_back(core_.Describe("entry.region"));
  if (!page.tools.empty()) page.tools.push_back(core_.Describe("entry.ungroup"));
  return {Tr("Enter a puzzle"), typed.title, std::move(page)};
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
       .run = OnForm<&sudoku::EntryForm::Clear>},
      {.id = "entry.play",
       .places = AtEntry,
       .title = Msg("Play this puzzle"),
       .icon = "play",
       .usage = "play",
       .refusal = [](const Core& core) { return core.entry.WhyUnplayable(); },
       .run = [](Core& core, const Action&) { core.entry.Play(); }},
  };
  return Joined({TypingRows(), rows});
}

}  // namespace qd::app
