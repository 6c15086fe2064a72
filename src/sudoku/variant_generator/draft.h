#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "common/random.h"
#include "sudoku/rules/puzzle.h"
#include "sudoku/variant_generator/mix.h"

namespace qd::sudoku::variants::setting {

/// Constraints that come and go together, such as a cage and its twin.
struct Clue {
  Variant variant;
  std::vector<Constraint> constraints;
};

/// A puzzle in the making. All its clues are true of its solution.
struct Draft {
  /// The size and the regions, with no constraint.
  Rules grid;
  std::vector<Clue> clues;
  Values solution;
  Values givens;

  int Size() const { return grid.size; }
  int CellCount() const { return grid.CellCount(); }
  Rules AllRules() const;
  /// For each cell, whether a clue of one of these variants lies on it.
  std::vector<bool> Covered(Mix variants) const;
  int SumOf(const Cells& cells) const;
  /// Adds a clue that the solution need not obey, if a short search finds a solution that does.
  bool Plant(Clue clue, Random& random);
};

/// A constraint of the rule that has this name in the table.
Constraint Use(std::string_view rule, Cells cells = {}, std::optional<int> value = {});

/// Where a half turn of the grid takes a cell. Layouts are made of such pairs.
inline int Twin(const Rules& grid, int cell) { return grid.CellCount() - 1 - cell; }
Cells Twins(const Rules& grid, Cells cells);

/// The cells that share a side with one.
class Neighbours {
 public:
  Neighbours(const Rules& grid, int cell) {
    const int column = cell % grid.size;
    if (cell >= grid.size) cells_[count_++] = cell - grid.size;
    if (column > 0) cells_[count_++] = cell - 1;
    if (column + 1 < grid.size) cells_[count_++] = cell + 1;
    if (cell + grid.size < grid.CellCount()) cells_[count_++] = cell + grid.size;
  }

  const int* begin() const { return cells_.data(); }
  const int* end() const { return cells_.data() + count_; }
  int operator[](int index) const { return cells_[index]; }
  int Count() const { return count_; }

 private:
  std::array<int, 4> cells_{};
  int count_ = 0;
};

/// The numbers below `count`, in a random order.
std::vector<int> Shuffled(int count, Random& random);

/// Keeps the item with the highest score, and of those the first.
template <typename Item>
struct Best {
  void Offer(Item offered, int itsScore) {
    if (item && itsScore <= score) return;
    item = std::move(offered);
    score = itsScore;
  }

  std::optional<Item> item;
  int score = 0;
};

}  // namespace qd::sudoku::variants::setting
