#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/scene/rules/style.h"

namespace qd::sudoku::rule_art {

/// One of a setter's own drawings, which binds nothing.
struct Drawing {
  enum class Kind : std::uint8_t { Line, Circle, Rectangle, Text, Cage };

  Kind kind = Kind::Line;
  /// At least one. All but a line and a cage stand amid them.
  std::vector<variants::Place> places;
  /// Those of them that are in the grid.
  CellFlags cells;
  std::string text;
  Ink fill;
  Ink edge;
  Ink textInk;
  /// In sides. A line has only a width, and a text only a height.
  double width = 0;
  double height = 0;
  /// Clockwise, in radians.
  double angle = 0;

  /// Whether it is a mark on the grid's lines, and not something under the digits.
  bool LiesOver() const;
};

/// Reads Puzzle::drawings. Leaves out what makes no sense, and the copies of constraints that the
/// setter's tools add for sites that do not know those rules.
std::vector<Drawing> ReadDrawings(std::string_view members, const variants::Rules& rules);

/// Adds either the part of a drawing that lies under the digits, or that over the grid's lines.
void DrawDrawing(Canvas& canvas, const Drawing& drawing, bool over);

}  // namespace qd::sudoku::rule_art
