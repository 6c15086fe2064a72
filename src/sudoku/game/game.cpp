#include "sudoku/game/game.h"

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/game/edits.h"
#include "sudoku/game/undone.h"

namespace qd::sudoku {

std::string Rewind::Text() const {
  switch (kind) {
    case Kind::NothingWrong:
      return Tr("No wrong digit is on the board, so nothing was undone.");
    case Kind::NoCleanState:
      return Tr("The game came with a wrong digit, so there is no clean state to go back to.");
    case Kind::Undone:
      break;
  }
  return TrPlural("Undid {count} move.", "Undid {count} moves.", moves);
}

Game::Game(TimeSource now)
    : record_{Puzzle(Grid())},
      look_(BoardLook::Of(board_, {}, {}, overlay_)),
      stopwatch_(std::move(now)) {}

Game::~Game() { SaveClock(); }

void Game::Start(GameRecord record, std::unique_ptr<Journal<GameRecord>> journal) {
  const Action action(*this);
  SaveClock();
  otherRules_ |= Rules().GetRules() != record.puzzle.Rules().GetRules();
  record_ = std::move(record);
  journal_ = std::move(journal);
  board_ = record_.Replay();
  wrong_ = record_.puzzle.WrongCells(Values());
  overlay_.hint = {};
  ++generation_;
  ++revision_;
  started_ = unpublished_ = true;
  paused_ = helped_ = false;
  stopwatch_.Reset(record_.tally.elapsed);
  RunClock();
}

Subscription Game::Subscribe(const Region& region, Observer& observer) {
  return views_.Add({region, &observer});
}

Subscription Game::SubscribeToStatus(std::function<void()> callback) {
  return statusCallbacks_.Add(std::move(callback));
}

bool Game::Execute(Command command) {
  const auto altersGiven = [givens = Givens()](const CellChange& change) {
    return givens.Has(change.cell) && change.before.value != change.after.value;
  };
  if (!Active() || command.Empty() || std::ranges::any_of(command.Changes(), altersGiven)) {
    return false;
  }
  BoardState after = board_;
  command.Execute(after);
  const SpotSet wrong = record_.puzzle.WrongCells(ValuesOf(after));
  record_.tally.mistakes += (wrong - wrong_).Size();
  for (const Spot cell : wrong& wrong_) {
    if (after[cell].value != board_[cell].value) ++record_.tally.mistakes;
  }
  Play(std::move(command));
  return true;
}

void Game::Play(Command command) {
  command.Execute(board_);
  command.SetStamp({Elapsed(), std::exchange(helped_, false), UndoneMoves(record_)});
  record_.history.Push(std::move(command));
  BoardChanged(record_.history.Done() - 1);
}

bool Game::Undo() {
  if (!CanUndo()) return false;
  record_.history.Undo().Undo(board_);
  BoardChanged(record_.history.Moves().size());
  return true;
}

bool Game::Redo() {
  if (!CanRedo()) return false;
  record_.history.Redo().Execute(board_);
  BoardChanged(record_.history.Moves().size());
  return true;
}

Rewind Game::UndoSinceError() {
  if (!Active() || wrong_.Empty()) return {Rewind::Kind::NothingWrong};
  History<Command>& history = record_.history;
  BoardState earlier = board_;
  std::size_t clean = history.Done();
  SpotSet firstWrong;
  for (SpotSet wrong = wrong_; !wrong.Empty();
       wrong = record_.puzzle.WrongCells(ValuesOf(earlier))) {
    if (clean == 0) return {Rewind::Kind::NoCleanState};
    firstWrong = wrong;
    history.Moves()[--clean].Undo(earlier);
  }

  const int moves = static_cast<int>(history.Done() - clean);
  while (history.Done() > clean) history.Undo().Undo(board_);
  BoardChanged(history.Moves().size());
  return {Rewind::Kind::Undone, moves, firstWrong};
}

int Game::ClearWrongValues() {
  const int count = wrong_.Size();
  return Execute(edits::Enter(board_, wrong_, 0)) ? count : 0;
}

bool Game::Cheat() {
  Command command = edits::FillAllButOne(board_, record_.puzzle.SolutionFor(Values()));
  if (!Active() || command.Empty()) return false;
  record_.tally.cheated = helped_ = true;
  Play(std::move(command));
  return true;
}

bool Game::Restart() {
  if (!Active() || board_ == record_.start) return false;
  Play({board_, record_.start});
  return true;
}

void Game::CountHint() {
  ++record_.tally.hints;
  helped_ = true;
  Save();
}

bool Game::AddBookmark(std::string name) {
  if (!Active() || record_.bookmarks.size() >= mostBookmarks) return false;
  if (Trim(name).empty()) {
    name = Tr("Move {move}, at {time}", Arg("move", record_.history.Done()),
              Arg("time", FormatDuration(Elapsed())));
  }
  record_.bookmarks.push_back({std::move(name), board_});
  Save();
  return true;
}

bool Game::ReturnToBookmark(std::size_t index) {
  if (!Active() || index >= record_.bookmarks.size()) return false;
  if (board_ != record_.bookmarks[index].board) Play({board_, record_.bookmarks[index].board});
  return true;
}

void Game::RemoveBookmark(std::size_t index) {
  if (index >= record_.bookmarks.size()) return;
  record_.bookmarks.erase(record_.bookmarks.begin() + static_cast<std::ptrdiff_t>(index));
  Save();
}

void Game::SetViews(std::vector<Region> views) {
  views.resize(std::min(views.size(), mostKeptViews));
  if (views == record_.views) return;
  record_.views = std::move(views);
  Save();
}

void Game::ToggleStruck(const StruckSet& set) {
  if (!Active()) return;
  if (std::erase(record_.struck, set) == 0) record_.struck.push_back(set);
  Save();
}

void Game::SetPaused(bool paused) {
  if (!started_ || record_.solved || paused == paused_) return;
  const Action action(*this);
  paused_ = paused;
  unpublished_ = true;
  RunClock();
  SaveClock();
}

void Game::SetCovered(bool covered) {
  if (std::exchange(covered_, covered) == covered) return;
  RunClock();
  SaveClock();
}

void Game::SetOverlay(const Overlay& overlay) {
  const Action action(*this);
  overlay_ = overlay;
  unpublished_ = true;
}

void Game::Tick() {
  if (Elapsed() - record_.tally.elapsed >= std::chrono::seconds(10)) SaveClock();
}

Standing Game::GetStanding() const {
  if (record_.solved) return Standing::Solved;
  return Values().CellsWith(0).Empty() ? Standing::FullButWrong : Standing::Playing;
}

int Game::Remaining(int digit) const {
  return std::max(0, Rules().Size() - Values().CellsWith(digit).Size());
}

Position Game::GetPosition() const {
  Position position = PositionOf(board_, record_.puzzle.Givens().Classic());
  position.title = record_.title;
  return position;
}

variants::Puzzle Game::GetVariant() const {
  variants::Puzzle position = VariantOf(board_, record_.puzzle.Facts());
  position.title = record_.title;
  return position;
}

void Game::BoardChanged(std::size_t unchangedMoves) {
  ++revision_;
  const DigitGrid values = Values();
  wrong_ = record_.puzzle.WrongCells(values);
  record_.solved = record_.puzzle.IsSolvedBy(values);
  overlay_.hint = {};
  RunClock();
  Save(unchangedMoves);
}

void Game::Save(std::size_t unchangedMoves) {
  const Action action(*this);
  unpublished_ = true;
  record_.tally.elapsed = Elapsed();
  if (journal_) journal_->Save(record_, unchangedMoves);
}

void Game::SaveClock() {
  if (record_.tally.elapsed == Elapsed()) return;
  record_.tally.elapsed = Elapsed();
  if (journal_) journal_->Save(record_, record_.history.Moves().size());
}

void Game::EndAction() {
  // The action stays open meanwhile, so what an observer does makes a later, whole notification.
  while (openActions_ == 1 && std::exchange(unpublished_, false)) Publish();
  --openActions_;
}

void Game::Publish() {
  const BoardLook before = std::exchange(
      look_, paused_ ? BoardLook() : BoardLook::Of(board_, Givens(), wrong_, overlay_, Rules()));
  // A puzzle of other rules changes every cell, even where the digits stay.
  const bool otherRules = std::exchange(otherRules_, false);
  const SpotSet differences = otherRules ? SpotSet::All() : look_.Differences(before, 0);
  views_.ForEach([&](const View& view) {
    const int digit = view.region.Digit();
    const SpotSet changed =
        view.region.Cells() &
        (digit == 0 || otherRules ? differences : look_.Differences(before, digit));
    if (!changed.Empty()) view.observer->OnCellsChanged(changed);
  });
  statusCallbacks_.ForEach([](const auto& callback) { callback(); });
}

std::string StandingText(const Game& game) {
  const Tally& tally = game.Record().tally;
  switch (game.GetStanding()) {
    case Standing::Playing:
      return "";
    case Standing::FullButWrong:
      return Tr("The board is full, but something is wrong.");
    case Standing::Solved:
      break;
  }
  if (tally.cheated) return Tr("Solved, with the cheat, so the time does not rank.");
  return Tr("Solved in {time}, with {hints} and {mistakes}.",
            Arg("time", FormatDuration(tally.elapsed)),
            Arg("hints", TrPlural("{count} hint", "{count} hints", tally.hints)),
            Arg("mistakes", TrPlural("{count} mistake", "{count} mistakes", tally.mistakes)));
}

}  // namespace qd::sudoku
