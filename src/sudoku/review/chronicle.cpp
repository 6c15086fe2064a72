#include "sudoku/review/chronicle.h"

#include <algorithm>

namespace qd::sudoku::review {
namespace {

/// Writes down the turns of one game.
class Chronicler {
 public:
  explicit Chronicler(const GameRecord& record)
      : givens_(record.puzzle.Givens()), board_(record.start) {}

  void AddStanding(const Command& move) {
    const Stamp& stamp = move.GetStamp();
    for (const UndoneMove& undone : stamp.undone) AddUndone(undone);
    UndoDownTo(0, stamp.at);
    Add({.change = Command(move.Changes()), .helped = stamp.helped}, stamp.at);
  }

  Chronicle Take() {
    const bool timed = allTimed_ && latest_ > Duration(0);
    if (!timed) {
      for (Turn& turn : turns_) turn.at = {};
    }
    return {std::move(turns_), timed};
  }

 private:
  struct Standing {
    int depth;
    BoardState before;
  };

  void AddUndone(const UndoneMove& move) {
    const bool afterGap = move.depth > (detour_.empty() ? 0 : detour_.back().depth + 1);
    UndoDownTo(move.depth, move.at);
    detour_.push_back({move.depth, board_});
    BoardState after = board_;
    for (const auto [cell, digit] : move.digits) {
      if (givens_[cell] == 0) after[cell].value = static_cast<std::uint8_t>(digit);
    }
    Add({.change = {board_, after}, .helped = move.helped, .afterGap = afterGap}, move.at);
  }

  void UndoDownTo(int depth, std::optional<Duration> at) {
    const auto first = std::ranges::lower_bound(detour_, depth, {}, &Standing::depth);
    if (first == detour_.end()) return;
    Add({.change = {board_, first->before}, .undoes = detour_.back().depth - first->depth + 1}, at);
    detour_.erase(first, detour_.end());
  }

  void Add(Turn turn, std::optional<Duration> at) {
    allTimed_ &= at.has_value();
    // A file may hold any times.
    turn.at = latest_ = std::max(latest_, at.value_or(latest_));
    turn.change.Execute(board_);
    turns_.push_back(std::move(turn));
  }

  const DigitGrid& givens_;
  BoardState board_;
  std::vector<Standing> detour_;
  std::vector<Turn> turns_;
  Duration latest_{0};
  bool allTimed_ = true;
};

}  // namespace

Chronicle Chronicle::Of(const GameRecord& record) {
  Chronicler chronicler(record);
  for (std::size_t move = 0; move < record.history.Done(); ++move) {
    chronicler.AddStanding(record.history.Moves()[move]);
  }
  return chronicler.Take();
}

Duration Chronicle::LongPause() const {
  std::vector<Duration> waits = {Duration(0)};
  Duration last{0};
  for (const Turn& turn : turns) {
    if (turn.undoes == 0 && !turn.change.Digits().empty()) {
      waits.push_back(turn.at - std::exchange(last, turn.at));
    }
  }
  std::ranges::sort(waits);
  return std::max<Duration>(std::chrono::seconds(30), 3 * waits[(waits.size() - 1) / 2]);
}

}  // namespace qd::sudoku::review
