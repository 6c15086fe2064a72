#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "scene/scene.h"
#include "sudoku/scene/rules/rule_layout.h"

namespace qd::sudoku {

/// Which of a puzzle's constraints to draw, and how.
struct RuleView {
  /// Only the constraints that touch one of these cells.
  CellFlags cells = CellFlags().set();
  /// A sub-view's frame, or the part of a board to paint again. Shapes are cut off at it, and what
  /// lies wholly outside it is left out.
  std::optional<scene::Rect> clip;
  /// Indices into Rules::constraints. A lit one has its cells outlined; a broken one is in the
  /// colour of faults, with an exclamation mark.
  std::vector<int> lit;
  std::vector<int> broken;
  /// No notes are drawn, so a cell's printed candidates may fill it.
  bool onPaper = false;
};

/// The picture of a puzzle's rules. Making one settles where overlapping cages and lines go, so
/// keep it with the puzzle; copies are cheap. A board is painted in this order:
///
///     the cells' grounds, DrawUnder, the grid's lines and frame, DrawOver, digits and notes
class RuleScene {
 public:
  /// Draws nothing, as for a classic puzzle.
  RuleScene();
  /// `drawings` are those of a variants::Puzzle. Any that make no sense are left out.
  explicit RuleScene(const variants::Rules& rules, std::string_view drawings = {});

  RuleMargins Margins() const;
  /// The cells with a cage's sum in their top left corner, where notes must keep clear of SumBox.
  const CellFlags& CellsWithSums() const;
  /// The cells that a constraint is about. A rule of the whole grid has none, but for a diagonal.
  const CellFlags& CellsOf(int constraint) const;

  /// Shades, lines, bulbs and the outlines of cages.
  void DrawUnder(scene::Scene& scene, const RuleLayout& layout, const RuleView& view = {}) const;
  /// Sums, dots, letters, quadruples and the clues outside the grid.
  void DrawOver(scene::Scene& scene, const RuleLayout& layout, const RuleView& view = {}) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

/// The part of a cell that a sum of two digits takes.
scene::Rect SumBox(const scene::Rect& cell);

/// Adds a small example of a rule's mark, to stand beside its words, in a box about twice as wide
/// as it is tall. Adds nothing for a rule without a mark.
void DrawRuleKey(scene::Scene& scene, const scene::Rect& box, const variants::Rule& rule);

}  // namespace qd::sudoku
