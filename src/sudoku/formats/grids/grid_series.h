#pragma once

#include <cstdint>
#include <utility>

#include "sudoku/formats/grids/drawn_grid.h"

namespace qd::sudoku::formats {

/// Turns grids into records, and joins those that belong to one puzzle: Simple Sudoku's givens,
/// digits and pencil marks, or a puzzle and its solution.
class GridSeries {
 public:
  explicit GridSeries(RecordSink sink) : sink_(std::move(sink)) {}

  void Add(const DrawnGrid& grid);
  /// Hands out a puzzle to which nothing but its solution could be added.
  void Pause();
  /// Hands out the last puzzle; no later grid is joined to it.
  void End();

 private:
  /// What may still follow the last puzzle.
  enum class Awaits : std::uint8_t { Nothing, Solution, DigitsOrMarks, Marks };

  bool Join(const DrawnGrid& grid);
  void Release();

  RecordSink sink_;
  Record last_;
  bool held_ = false;
  Awaits awaits_ = Awaits::Nothing;
};

}  // namespace qd::sudoku::formats
