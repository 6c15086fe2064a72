#include "sudoku/game/controller.h"

#include "common/translate.h"
#include "sudoku/game/edits.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku {
namespace {

bool SharesAHouse(SpotSet cells, const Rulebook& rules) {
  for (const Spot cell : cells) {
    if (cells.Meets(rules.Peers(cell))) return true;
  }
  return false;
}

}  // namespace

/// One action of the player: it starts without a message, and ends in one notification.
class Controller::Action {
 public:
  explicit Action(Controller& controller) : controller_(controller), action_(controller.game_) {
    controller_.message_.clear();
    controller_.ten_ = false;
    controller_.FitToBoard();
  }
  ~Action() { controller_.Show(); }

 private:
  Controller& controller_;
  Game::Action action_;
};

Controller::Controller(Game& game, Preferences preferences)
    : game_(game),
      preferences_(preferences),
      tutor_(game),
      subscription_(game.SubscribeToStatus([this] {
        if (revision_ != game_.Revision()) message_.clear();
      })) {
  Show();
}

void Controller::Click(Spot cell, Pick pick, std::optional<InputMode> mode) {
  const Action action(*this);
  cursor_ = cell;
  if (pick == Pick::Replace) selection_ = {};
  selection_ = pick == Pick::Toggle ? selection_ ^ SpotSet { cell } : selection_ | SpotSet{cell};
  if (pick != Pick::Replace || picked_ == 0) return;

  const InputMode used = mode.value_or(mode_);
  const int value = game_.GetBoard()[cell].value;
  if (used == InputMode::Digit && game_.Givens().Has(cell)) {
    picked_ = value;
  } else {
    Write({cell}, used == InputMode::Digit && value == picked_ ? 0 : picked_, used);
  }
}

void Controller::MoveCursor(const Region& view, int rows, int columns, bool extend) {
  const Action action(*this);
  cursor_ = cursor_ ? view.Moved(view.Nearest(*cursor_), rows, columns)
                    : view.Nearest(lastCursor_.value_or(Spot()));
  if (!extend) selection_ = {};
  selection_.Add(*cursor_);
}

void Controller::Confine(const Region& view) {
  if (!cursor_ || (view.Has(*cursor_) && view.Cells().Contains(selection_))) return;
  const bool ten = ten_;
  const Action action(*this);
  ten_ = ten;
  cursor_ = view.Nearest(*cursor_);
  selection_ &= view.Cells();
  if (selection_.Empty()) selection_.Add(*cursor_);
}

void Controller::Select(SpotSet cells) {
  const Action action(*this);
  selection_ = cells;
  if (cells.Empty()) {
    cursor_.reset();
  } else if (!cursor_ || !cells.Has(*cursor_)) {
    cursor_ = cells.First();
  }
}

void Controller::TypeDigit(int digit, std::optional<InputMode> mode) {
  if (ten_ && digit < 10) digit += 10;
  if (digit == 0) return Erase();
  if (selection_.Empty()) return ToggleHighlight(digit);
  const Action action(*this);
  Write(selection_, digit, mode.value_or(mode_));
}

void Controller::PressTen() {
  const bool wanted = !ten_;
  const Action action(*this);
  ten_ = wanted && game_.Rules().Size() > classicSize;
}

void Controller::PressPad(int digit) {
  ten_ = false;
  if (!preferences_.digitFirst) return TypeDigit(digit);
  const Action action(*this);
  if (!RefusedAsTooHigh(digit, HighestKey())) picked_ = picked_ == digit ? 0 : digit;
}

void Controller::Erase() {
  const Action action(*this);
  Edit(edits::Erase(game_.GetBoard(), selection_, game_.Givens()));
}

void Controller::Enter(Spot cell, int digit) {
  const Action action(*this);
  if (digit != 0) return Write({cell}, digit, InputMode::Digit);
  if (RefusedAsGivens({cell})) return;
  Edit(edits::Erase(game_.GetBoard(), {cell}, game_.Givens()),
       Tr("{cell} is already empty.", Arg("cell", cell.Name())));
}

void Controller::ToggleNote(Spot cell, NoteKind kind, int digit) {
  const Action action(*this);
  Write({cell}, digit, kind == NoteKind::Centre ? InputMode::Centre : InputMode::Corner);
}

void Controller::ColourNote(Spot cell, int digit) {
  const Action action(*this);
  Write({cell}, digit, InputMode::NoteColour);
}

void Controller::FillCandidates() {
  const Action action(*this);
  Edit(edits::FillCandidates(game_.GetBoard(), game_.Rules()),
       Tr("Every candidate is already noted."));
}

void Controller::ClearNotes() {
  const Action action(*this);
  Edit(edits::ClearNotes(game_.GetBoard()), Tr("There are no notes."));
}

void Controller::ClearColours() {
  const Action action(*this);
  Edit(edits::ClearColours(game_.GetBoard(), game_.Rules().Whole().Cells()),
       Tr("Nothing is coloured."));
}

void Controller::Undo() {
  const Action action(*this);
  if (!Refused() && !game_.Undo()) message_ = Tr("Nothing to undo.");
}

void Controller::Redo() {
  const Action action(*this);
  if (!Refused() && !game_.Redo()) message_ = Tr("Nothing to redo.");
}

Rewind Controller::UndoSinceError() {
  const Action action(*this);
  const Rewind rewind = game_.UndoSinceError();
  if (!Refused()) message_ = rewind.Text();
  if (!rewind.cells.Empty()) {
    selection_ = rewind.cells;
    cursor_ = selection_.First();
  }
  return rewind;
}

void Controller::ClearWrongValues() {
  const Action action(*this);
  if (Refused()) return;
  message_ = TrPlural("Cleared {count} wrong digit.", "Cleared {count} wrong digits.",
                      game_.ClearWrongValues());
}

void Controller::Cheat() {
  const Action action(*this);
  if (Refused()) return;
  if (!game_.Cheat()) message_ = Tr("Only one cell is left.");
  selection_ = game_.Values().CellsWith(0);
  if (cursor_ && !selection_.Empty()) cursor_ = selection_.First();
  if (!cursor_) selection_ = {};
}

void Controller::Restart() {
  const Action action(*this);
  if (Refused()) return;
  message_ = game_.Restart() ? Tr("Back at the start. Undo brings your work back.")
                             : Tr("The board is already as it began.");
}

void Controller::AddBookmark(const std::string& name) {
  const Action action(*this);
  if (Refused()) return;
  message_ = game_.AddBookmark(name)
                 ? Tr("Bookmark {number} is set.", Arg("number", game_.Record().bookmarks.size()))
                 : Tr("A game holds {most} bookmarks: remove one first.",
                      Arg("most", Game::mostBookmarks));
}

void Controller::ReturnToBookmark(std::size_t index) {
  const Action action(*this);
  if (Refused()) return;
  message_ = game_.ReturnToBookmark(index)
                 ? Tr("Back at bookmark {number}.", Arg("number", index + 1))
                 : Tr("There is no such bookmark.");
}

void Controller::Check(SpotSet cells) {
  const Action action(*this);
  if (Refused()) return;
  const DigitGrid values = game_.Values();
  const SpotSet entries = (cells & values.Filled()) - game_.Givens();
  if (entries.Empty()) {
    message_ = Tr("There is no digit of yours to check.");
    return;
  }
  game_.CountHint();
  const SpotSet wrong = entries & game_.WrongCells();
  if (checkedGeneration_ != game_.Generation()) foundWrong_ = DigitGrid::Of(largestSize);
  checkedGeneration_ = game_.Generation();
  for (const Spot cell : wrong) foundWrong_.Set(cell, values[cell]);
  if (!wrong.Empty()) {
    message_ = TrPlural("The digit in {cells} is wrong.", "The digits in {cells} are wrong.",
                        wrong.Size(), Arg("cells", NameCells(wrong)));
  } else if (entries.IsSingle()) {
    message_ = Tr("The digit in {cell} is right.", Arg("cell", entries.First().Name()));
  } else {
    message_ = Tr("Every digit that was checked is right.");
  }
}

void Controller::Reveal(Spot cell) {
  const Action action(*this);
  if (RefusedAsGivens({cell})) return;
  const Puzzle& puzzle = game_.Record().puzzle;
  const DigitGrid values = game_.Values();
  const DigitGrid solution = puzzle.SolutionFor(values);
  if (!puzzle.WrongCells(values).Contains(values.Against(solution))) {
    message_ = Tr("This puzzle has more than one solution, so no digit is the true one.");
    return;
  }
  const int digit = solution[cell];
  // First, so that a game that this wins is saved as helped.
  game_.CountHint();
  game_.Execute(edits::Enter(game_.GetBoard(), {cell}, digit, CleanBy()));
  message_ = Tr("{cell} is {digit}.", Arg("cell", cell.Name()), Arg("digit", DigitName(digit)));
}

void Controller::AskHint() {
  const Action action(*this);
  if (Refused()) return;
  int digit = StandingOut();
  if (digit == 0 && cursor_ && preferences_.highlight) digit = game_.GetBoard()[*cursor_].value;
  tutor_.Ask({selection_, digit});
}

void Controller::GoToReason(std::size_t reason) {
  const Action action(*this);
  tutor_.GoToReason(reason);
}

void Controller::PointAt(const SpotSet& cells) {
  const Action action(*this);
  tutor_.Point(cells);
}

void Controller::PresentHint(Hint hint) {
  const Action action(*this);
  tutor_.Present(std::move(hint));
}

std::optional<Rewind> Controller::ApplyHint() {
  const Action action(*this);
  if (tutor_.ApplyLabel().empty()) {
    message_ = Tr("No hint is shown in full, so there is nothing to apply.");
    return std::nullopt;
  }
  const Hint hint = *tutor_.Shown();
  const BoardState& board = game_.GetBoard();
  if (hint.kind == Hint::Kind::WrongValue) {
    const Rewind rewind = UndoSinceError();
    if (rewind.kind == Rewind::Kind::Undone) return rewind;
    ClearWrongValues();
  } else if (hint.kind == Hint::Kind::MissingNote) {
    Edit(edits::ResetCandidates(board, hint.mistakes, game_.Rules()));
  } else {
    // A move of its own, so that the history shows what the step then takes out: see NeverNoted.
    const PerSpot<DigitMask>& known = hint.step.look.candidates;
    Edit(edits::NoteCandidates(board, hint.step.eliminations,
                               known.size == 0 ? CandidatesOf(board, game_.Rules()) : known));
    Edit(edits::Deduce(board, hint.step.placements, hint.step.eliminations, game_.Rules(),
                       preferences_.cleanNotes));
  }
  return std::nullopt;
}

void Controller::DismissHint() {
  const Action action(*this);
  tutor_.Dismiss();
}

void Controller::TakeHint(Hint hint) {
  const Action action(*this);
  tutor_.Take(std::move(hint));
}

void Controller::Escape() {
  if (ten_) return PressTen();
  const Action action(*this);
  if (tutor_.Searching() || tutor_.Shown() != nullptr) {
    tutor_.Dismiss();
  } else if (picked_ != 0 || highlight_ != 0 || !lit_.Empty()) {
    picked_ = highlight_ = 0;
    lit_ = {};
  } else if (cursor_ && selection_.Size() > 1) {
    selection_ = {*cursor_};
  } else if (mode_ != InputMode::Digit) {
    mode_ = InputMode::Digit;
  } else {
    selection_ = {};
    cursor_.reset();
  }
}

void Controller::SetMode(InputMode mode) {
  const Action action(*this);
  mode_ = mode;
}

void Controller::PickColour(int colour) {
  const Action action(*this);
  colour_ = colour;
}

void Controller::ToggleHighlight(int digit) {
  const Action action(*this);
  if (!RefusedAsTooHigh(digit, game_.Rules().Size())) highlight_ = highlight_ == digit ? 0 : digit;
}

void Controller::Light(const SpotSet& cells) {
  const Action action(*this);
  lit_ = cells;
}

void Controller::SetPreferences(const Preferences& preferences) {
  const Action action(*this);
  preferences_ = preferences;
  if (!preferences.digitFirst) picked_ = 0;
}

void Controller::Write(SpotSet cells, int digit, InputMode mode) {
  const BoardState& board = game_.GetBoard();
  if (RefusedAsTooHigh(digit, HighestKeyIn(mode))) return;
  if (mode == InputMode::Colour) {
    colour_ = digit;
    return Edit(edits::ToggleColour(board, cells, colour_));
  }
  if (RefusedAsGivens(cells)) return;
  cells -= game_.Givens();
  if (mode == InputMode::NoteColour) {
    Edit(edits::ToggleNoteColour(board, cells, digit, colour_),
         Tr("There is no note {digit} there to colour.", Arg("digit", DigitName(digit))));
  } else if (mode == InputMode::Digit && !SharesAHouse(cells, game_.Rules())) {
    Edit(edits::Enter(board, cells, digit, CleanBy()),
         Tr("The {digit} is already there.", Arg("digit", DigitName(digit))));
    NameBrokenRule(cells);
  } else {
    const NoteKind kind = mode == InputMode::Centre ? NoteKind::Centre : NoteKind::Corner;
    Edit(edits::ToggleNote(board, cells, kind, digit), Tr("Only a blank cell takes notes."));
  }
}

void Controller::Edit(Command command, std::string whenIdle) {
  if (!Refused() && !game_.Execute(std::move(command))) message_ = std::move(whenIdle);
}

bool Controller::RefusedAsGivens(SpotSet cells) {
  if (Refused()) return true;
  if (!game_.Givens().Contains(cells)) return false;
  message_ = cells.IsSingle() ? Tr("{cell} is a given, and cannot be changed.",
                                   Arg("cell", cells.First().Name()))
                              : Tr("Those cells are givens, and cannot be changed.");
  return true;
}

bool Controller::Refused() {
  if (game_.Active()) return false;
  message_ = game_.Paused() ? Tr("The game is paused.") : Tr("No game is in play.");
  if (game_.Record().solved) message_ = Tr("The puzzle is solved.");
  return true;
}

const Rulebook* Controller::CleanBy() const {
  return preferences_.cleanNotes ? &game_.Rules() : nullptr;
}

int Controller::HighestKeyIn(InputMode mode) const {
  return mode == InputMode::Colour ? colourCount : game_.Rules().Size();
}

bool Controller::RefusedAsTooHigh(int digit, int highest) {
  if (digit <= highest) return false;
  message_ = Tr("The digits here go up to {last}.", Arg("last", DigitName(highest)));
  return true;
}

/// A repeat in a row, a column or a box needs no words.
void Controller::NameBrokenRule(const SpotSet& cells) {
  const variants::Rules& rules = game_.Rules().GetRules();
  if (rules.constraints.empty()) return;
  for (const Breach& breach : game_.Rules().Breaches(game_.Values())) {
    if (breach.source < 0 || !cells.Meets(SpotSet::Numbered(breach.cells, rules.size))) continue;
    message_ = Tr("That breaks a rule. {meaning}",
                  Arg("meaning", Tr(rules.constraints[breach.source].rule->meaning)));
    return;
  }
}

/// Drops what a smaller puzzle has no place for.
void Controller::FitToBoard() {
  const int size = game_.Rules().Size();
  selection_ &= SpotSet::All(size);
  if (cursor_ && !cursor_->IsWithin(size)) cursor_.reset();
  if (highlight_ > size) highlight_ = 0;
  if (picked_ > HighestKey()) picked_ = 0;
}

SpotSet Controller::MarkedWrong() {
  for (const Spot cell : foundWrong_.Filled()) {
    const bool stands = checkedGeneration_ == game_.Generation() &&
                        foundWrong_[cell] == game_.GetBoard()[cell].value;
    if (!stands) foundWrong_.Set(cell, 0);
  }
  return preferences_.markWrong ? SpotSet::All() : foundWrong_.Filled();
}

int Controller::StandingOut() const {
  return picked_ != 0 && mode_ != InputMode::Colour ? picked_ : highlight_;
}

void Controller::Show() {
  FitToBoard();
  if (cursor_) lastCursor_ = cursor_;
  revision_ = game_.Revision();
  game_.SetOverlay({.selection = selection_,
                    .cursor = cursor_,
                    .highlight = StandingOut(),
                    .highlightAtCursor = preferences_.highlight,
                    .shadePeers = preferences_.shadePeers,
                    .checked = MarkedWrong(),
                    .hint = tutor_.Drawing(),
                    .lit = lit_ | tutor_.Pointed()});
}

}  // namespace qd::sudoku
