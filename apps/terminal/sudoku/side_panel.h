#pragma once

#include <string>

#include "terminal/page_screen.h"
#include "terminal/sudoku/rule_list.h"

namespace qd::terminal {

/// What stands beside the board: the modes, the digit pad with what is left, and the hint or the
/// rules.
class SidePanel {
 public:
  SidePanel(const app::App& app, PageScreen& screen)
      : app_(app), screen_(screen), rules_(app, screen) {}

  /// Fills the side. With `shared` it takes as little as it can, and returns the rest.
  Rect Draw(Surface& surface, Rect side, bool shared, Duration now);
  /// The keys that scroll the hint.
  Binding ScrollKeys() { return scroller_.Keys(); }

  RuleList& Rules() { return rules_; }
  const RuleList& Rules() const { return rules_; }

 private:
  const app::SudokuPage& Game() const { return std::get<app::SudokuPage>(app_.GetPage().content); }
  int DrawModes(Surface& surface, Rect area);
  int DrawTallPad(Surface& surface, Rect area);
  int DrawFlatPad(Surface& surface, Rect area);
  void DrawTally(Surface& surface, Rect area) const;
  int DrawHint(Surface& surface, Rect area, Duration now);
  /// Writes a line in which a click on a cell's name lights the cell.
  void WritePointing(Surface& surface, Rect row, const std::string& line, Style style);
  Style DigitStyle(int digit) const;
  /// How many of the digit are still to be placed.
  int Left(int digit) const;

  const app::App& app_;
  PageScreen& screen_;
  RuleList rules_;
  Scroller scroller_;
  std::string hintText_;
};

}  // namespace qd::terminal
