#pragma once

#include <map>
#include <vector>

#include "app/pages/sudoku_page.h"
#include "sudoku/game/game.h"

namespace qd::app {

class Core;

/// The sub-views that are open, by their numbers. They are saved with the game.
class Views {
 public:
  explicit Views(sudoku::Game& game) : game_(game) {}

  /// Takes those of the game that has just begun, or gives it the ones that are open.
  void Restore();
  void Save();

  /// Whether all that are open would be the same in a puzzle of these rules.
  bool Suit(const sudoku::Rulebook& rules) const;

  /// Opens one more, even if the region has one.
  void Add(const sudoku::Region& region);
  /// Opens one, or points at the one that the region has.
  void Open(const sudoku::Region& region);
  /// False if no view has that number.
  bool Close(int number);
  void CloseAll();

  /// The whole board for a number that no view has, such as 0.
  sudoku::Region RegionOf(int number) const;
  bool Empty() const { return regions_.empty(); }
  /// The number of the view that was opened or pointed at last, until ForgetOpened.
  int Opened() const { return opened_; }
  void ForgetOpened() { opened_ = 0; }
  std::vector<SudokuView> Present() const;

 private:
  sudoku::Game& game_;
  std::map<int, sudoku::Region> regions_;
  int last_ = 0;
  int opened_ = 0;
};

/// The views that hold the cell or the selection, and then those of each digit.
Menu ViewMenu(const Core& core, sudoku::Spot cell);

}  // namespace qd::app
