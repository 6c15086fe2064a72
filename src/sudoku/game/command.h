#pragma once

#include <vector>

#include "sudoku/game/board_state.h"
#include "sudoku/game/stamp.h"

namespace qd::sudoku {

/// What a command does to one cell.
struct CellChange {
  Spot cell;
  CellState before;
  CellState after;

  bool operator==(const CellChange&) const = default;
};

/// One action of the player, with all its side effects. It holds its effects rather than its
/// intent, so a stored one is replayed the same whatever the settings or the release.
class Command {
 public:
  Command() = default;
  explicit Command(std::vector<CellChange> changes, Stamp stamp = {})
      : changes_(std::move(changes)), stamp_(std::move(stamp)) {}
  /// The command that turns one board into another.
  Command(const BoardState& before, const BoardState& after);

  /// Makes the changes.
  void Execute(BoardState& board) const;
  /// Takes them back.
  void Undo(BoardState& board) const;

  const std::vector<CellChange>& Changes() const { return changes_; }
  bool Empty() const { return changes_.empty(); }
  /// The digits that it writes, with 0 for one that it erases.
  std::vector<SpotDigit> Digits() const;
  const Stamp& GetStamp() const { return stamp_; }
  void SetStamp(Stamp stamp) { stamp_ = std::move(stamp); }

  bool operator==(const Command&) const = default;

 private:
  std::vector<CellChange> changes_;
  Stamp stamp_;
};

}  // namespace qd::sudoku
