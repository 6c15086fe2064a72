#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sudoku/rules/rule.h"
#include "sudoku/scene/rules/canvas.h"

namespace qd::sudoku::rule_art {

/// What lies under the digits, from the bottom up.
enum class Depth : std::uint8_t { Shade, Spot, Thermometer, Band, Thread, Cage };

struct Subject;
using DrawPart = void (*)(Canvas& canvas, const Subject& subject);

/// How a rule is drawn: a row of the table in style.cpp.
struct Style {
  std::string_view rule;
  Depth depth = Depth::Shade;
  Role colour = Role::Text;
  /// Either may be null.
  DrawPart under = nullptr;
  DrawPart over = nullptr;
};

/// A rule without a row of its own is drawn by its shape.
Style StyleOf(const variants::Rule& rule);

/// Text in the top left corner of a cell.
struct CornerLabel {
  int cell = 0;
  std::string text;
  /// How far the labels of other cages push it to the right, in sides.
  double shift = 0;
};

/// What a constraint's drawing owes to the others of its puzzle.
struct Placement {
  Style style;
  CellFlags cells;
  /// Above 0 if it must give way to others: a cage lies further in, a line or a clue to one side.
  int lane = 0;
  /// How many clues stand at its place outside the grid, or marks between its cells.
  int lanes = 1;
  /// From 1, for a group in several pieces or a clone, whose parts are known by a letter.
  int letter = 0;
  /// From 1, for a shade that needs a colour of its own.
  int tint = 0;
  /// What it shades: of a clone, the halves that no earlier clone has.
  std::vector<CellFlags> shades;
  std::vector<CornerLabel> labels;
  /// The first cell of each constraint of its rule, such as the bulbs of all thermometers.
  CellFlags kin;
};

/// A placement for each constraint.
std::vector<Placement> Arrange(const variants::Rules& rules);

/// A constraint to draw.
struct Subject {
  const variants::Constraint& constraint;
  const Placement& placement;
  /// Accent if it is lit, Bad if it is broken, else None.
  Role emphasis = Role::None;
  bool onPaper = false;

  /// `colour`, unless the constraint stands out.
  Role Or(Role colour) const { return emphasis == Role::None ? colour : emphasis; }
  Role Colour() const { return Or(placement.style.colour); }
};

/// `a` to `z` from 1, then `aa`.
std::string Letter(int number);

/// The size of a cage's sum, in sides.
inline constexpr double sumSize = 0.25;
/// The room for the clues beside a grid, in sides.
inline constexpr double clueDepth = 0.85;

/// The width of a label, with a space after it, in sides.
double LabelWidth(const std::string& text);
/// A dashed line inside the cells' edge, open where there is a label.
void DrawCageOutline(Canvas& canvas, const Placement& placement, const Ink& ink);
void DrawCageLabels(Canvas& canvas, const Placement& placement, const Ink& ink);

// areas.cpp
void DrawCage(Canvas& canvas, const Subject& subject);
void DrawCageSum(Canvas& canvas, const Subject& subject);
void DrawShade(Canvas& canvas, const Subject& subject);
void DrawRowIndexer(Canvas& canvas, const Subject& subject);
void DrawColumnIndexer(Canvas& canvas, const Subject& subject);
void DrawBoxIndexer(Canvas& canvas, const Subject& subject);

// lines.cpp
void DrawDiagonal(Canvas& canvas, const Subject& subject);
void DrawThermometer(Canvas& canvas, const Subject& subject);
/// Where a thermometer runs into the bulb of another, a less-than sign shows which way it rises.
void DrawRise(Canvas& canvas, const Subject& subject);
void DrawSlowThermometer(Canvas& canvas, const Subject& subject);
void DrawArrow(Canvas& canvas, const Subject& subject);
void DrawBetweenLine(Canvas& canvas, const Subject& subject);
void DrawDoubleArrow(Canvas& canvas, const Subject& subject);
void DrawLockout(Canvas& canvas, const Subject& subject);
void DrawBand(Canvas& canvas, const Subject& subject);
void DrawRenban(Canvas& canvas, const Subject& subject);
void DrawNabner(Canvas& canvas, const Subject& subject);
void DrawWhisper(Canvas& canvas, const Subject& subject);
void DrawWhisperGap(Canvas& canvas, const Subject& subject);
void DrawRegionSumLine(Canvas& canvas, const Subject& subject);
void DrawEntropicLine(Canvas& canvas, const Subject& subject);
void DrawModularLine(Canvas& canvas, const Subject& subject);
void DrawZipper(Canvas& canvas, const Subject& subject);

// marks.cpp
void DrawOdd(Canvas& canvas, const Subject& subject);
void DrawEven(Canvas& canvas, const Subject& subject);
void DrawMaximum(Canvas& canvas, const Subject& subject);
void DrawMinimum(Canvas& canvas, const Subject& subject);
void DrawCandidates(Canvas& canvas, const Subject& subject);
void DrawWhiteDot(Canvas& canvas, const Subject& subject);
void DrawBlackDot(Canvas& canvas, const Subject& subject);
void DrawXv(Canvas& canvas, const Subject& subject);
void DrawQuadruple(Canvas& canvas, const Subject& subject);

// clues.cpp
void DrawPlainClue(Canvas& canvas, const Subject& subject);
void DrawRoundClue(Canvas& canvas, const Subject& subject);
void DrawSquareClue(Canvas& canvas, const Subject& subject);
void DrawDiagonalClue(Canvas& canvas, const Subject& subject);

}  // namespace qd::sudoku::rule_art
