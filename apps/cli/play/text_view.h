#pragma once

#include <string>

#include "sudoku/game/game.h"

namespace qd::cli {

/// A region of a game as lines of text: its cells, and then its clashes and notes in words. In the
/// view of one digit, `?` is a cell where it can still go.
std::string DrawRegion(const sudoku::Game& game, const sudoku::Region& region);

/// A sub-view of line-by-line play.
class TextView final : public sudoku::Observer {
 public:
  TextView(sudoku::Game& game, const sudoku::Region& region);

  void OnCellsChanged(sudoku::CellSet cells) override;
  /// Its text, if that has changed since it was last taken; else nothing.
  std::string TakeNews();
  const sudoku::Region& GetRegion() const { return region_; }

 private:
  const sudoku::Game& game_;
  sudoku::Region region_;
  bool notified_ = true;
  std::string shown_;
  Subscription subscription_;
};

}  // namespace qd::cli
