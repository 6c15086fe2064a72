#pragma once

#include <span>
#include <vector>

#include "common/cancellation.h"
#include "scene/scene.h"
#include "sudoku/print/booklet_options.h"

namespace qd::sudoku::print {

/// What goes on which page of a booklet: the pages of puzzles, then those of solutions.
class Pages {
 public:
  /// Both must outlive it. Throws std::invalid_argument for no puzzles, too many, or a wrong number
  /// to a page.
  Pages(std::span<const BookletPuzzle> puzzles, const BookletOptions& options);

  int Count() const { return PuzzlePages() + SolutionPages(); }
  /// A page, counted from 0.
  scene::Page Draw(int page, CancelToken cancel = {}) const;
  scene::Page DrawPuzzlePage(int page) const;

 private:
  int PuzzleCount() const { return static_cast<int>(puzzles_.size()); }
  int PuzzlePages() const { return static_cast<int>(starts_.size()) - 1; }
  scene::Page BlankPage() const;
  /// The number that the first puzzle of a page has there.
  int FirstNumber(int first) const { return options_.worksheet ? 1 : first + 1; }
  int EndOfPage(int first) const;
  int SolutionPages() const;
  int SolutionsPerPage() const;
  /// Adds the foot of a page, and gives the room that is left.
  scene::Rect DrawNumber(scene::Page& sheet, int page) const;
  void DrawPuzzles(scene::Scene& scene, scene::Rect area, int page) const;
  void DrawSolutions(scene::Scene& scene, scene::Rect area, int page, CancelToken cancel) const;
  void DrawSolution(scene::Scene& scene, const scene::Rect& square, double captionSize, int index,
                    CancelToken cancel) const;

  std::span<const BookletPuzzle> puzzles_;
  const BookletOptions& options_;
  /// The first puzzle of each page of puzzles, and then their count.
  std::vector<int> starts_ = {0};
};

}  // namespace qd::sudoku::print
