#pragma once

#include <span>

#include "sudoku/print/booklet.h"
#include "sudoku/print/canvas.h"

namespace qd::sudoku::print {

/// The layout of a booklet: the pages of puzzles, then those of solutions.
class Pages {
 public:
  /// Both must outlive it.
  Pages(std::span<const BookletPuzzle> puzzles, const BookletOptions& options)
      : puzzles_(puzzles), options_(options) {}

  /// The paper, in points.
  Box Sheet() const;
  int Count() const;
  /// The page, from 0, on which the solutions start.
  int FirstOfSolutions() const;
  void Draw(Canvas& canvas, int page) const;

 private:
  int PuzzleCount() const { return static_cast<int>(puzzles_.size()); }
  int SolutionsPerPage() const;
  void DrawMargins(Canvas& canvas, int page, int first, int last) const;

  std::span<const BookletPuzzle> puzzles_;
  const BookletOptions& options_;
};

}  // namespace qd::sudoku::print
