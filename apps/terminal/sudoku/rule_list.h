#pragma once

#include <vector>

#include "terminal/page_screen.h"
#include "terminal/sudoku/board_marks.h"

namespace qd::terminal {

/// Beside a variant's board: the cage at the cursor, the rules in words, and the clues that the
/// board does not draw. The chosen line has its cells lit.
class RuleList {
 public:
  RuleList(const app::App& app, PageScreen& screen) : app_(app), screen_(screen) {}

  bool Empty() const { return Game().rules.empty() && Game().settersRules.empty(); }
  /// Catches up with the puzzle. `ruled` says whether the board has lines to draw marks on.
  void Follow(bool ruled);
  void Draw(Surface& surface, Rect area);
  Bindings Keys();
  /// The chosen line while its cells are lit, or nothing.
  std::string Chosen() const;

 private:
  const app::SudokuPage& Game() const { return std::get<app::SudokuPage>(app_.GetPage().content); }
  std::vector<Paragraph> CageLines() const;
  bool AnyLit() const;
  void Step(int lines);

  const app::App& app_;
  PageScreen& screen_;
  Scroller scroller_;
  std::pair<int, bool> listed_{0, false};
  /// The rules, and then the clues.
  std::vector<app::RuleNote> notes_;
  int chosen_ = -1;
  bool justChosen_ = false;
};

}  // namespace qd::terminal
