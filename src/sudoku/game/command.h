#pragma once

#include <vector>

#include "sudoku/game/board_state.h"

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
  explicit Command(std::vector<CellChange> changes) : changes_(std::move(changes)) {}
  /// The command that turns one board into another.
  Command(const BoardState& before, const BoardState& after);

  /// Makes the changes.
  void Execute(BoardState& board) const;
  /// Takes them back.
  void Undo(BoardState& board) const;

  const std::vector<CellChange>& Changes() const { return changes_; }
  bool Empty() const { return changes_.empty(); }

  bool operator==(const Command&) const = default;

 private:
  std::vector<CellChange> changes_;
};

}  // namespace qd::sudoku
