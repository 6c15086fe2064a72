#include "sudoku/scene/rules/rule_scene.h"

#include <algorithm>

#include "sudoku/scene/rules/drawings.h"
#include "sudoku/scene/rules/outline.h"
#include "sudoku/scene/rules/style.h"

namespace qd::sudoku {

using namespace rule_art;
using variants::Place;
using variants::Shape;

namespace {

bool HasClue(const variants::Constraint& constraint) {
  const Shape shape = constraint.rule->shape;
  return (shape == Shape::Outside || shape == Shape::Diagonal) && constraint.value;
}

/// The corners of the smallest block of places that holds a constraint's drawing.
std::pair<Place, Place> BoundsOf(const variants::Rules& rules,
                                 const variants::Constraint& constraint) {
  if (constraint.cells.empty() && constraint.others.empty()) {
    return {{0, 0}, {rules.size - 1, rules.size - 1}};
  }
  Place first{rules.size, rules.size};
  Place last{-1, -1};
  const auto include = [&](Place place) {
    first = {std::min(first.row, place.row), std::min(first.column, place.column)};
    last = {std::max(last.row, place.row), std::max(last.column, place.column)};
  };
  for (const int cell : constraint.cells) include(rules.PlaceOf(cell));
  for (const int cell : constraint.others) include(rules.PlaceOf(cell));
  if (HasClue(constraint)) include(constraint.clue);
  return {first, last};
}

/// An exclamation mark in the top right corner of the first of some cells.
void DrawAlarm(Canvas& canvas, const CellFlags& cells) {
  if (cells.none()) return;
  const int cell = FirstCellsOfPieces(cells, canvas.Layout().size)[0];
  const Point at = canvas.Centre(cell) + Point{0.35, -0.35} * canvas.Side();
  canvas.Disc(at, 0.28, Role::Bad);
  canvas.Write("!", at, 0.24, Role::Surface);
}

}  // namespace

struct RuleScene::Parts {
  variants::Rules rules;
  std::vector<Placement> placements;
  std::vector<std::pair<Place, Place>> bounds;
  /// The constraints from the bottom up.
  std::vector<int> order;
  std::vector<Drawing> drawings;
  RuleMargins margins;
  CellFlags cellsWithSums;

  /// Draws one part of each constraint that a view shows.
  void ForEach(Canvas& canvas, const RuleView& view, DrawPart (*partOf)(const Subject&)) const {
    for (const int index : order) {
      const auto [first, last] = bounds[index];
      const RuleLayout& layout = canvas.Layout();
      if (!canvas.Shows(Rect::Between(layout.Box(first).TopLeft(), layout.Box(last).BottomRight())
                            .Inset(-0.05 * layout.side)) ||
          (placements[index].cells & view.cells).none()) {
        continue;
      }
      Subject subject{rules.constraints[index], placements[index], Role::None, view.onPaper};
      if (std::ranges::count(view.lit, index) > 0) subject.emphasis = Role::Accent;
      if (std::ranges::count(view.broken, index) > 0) subject.emphasis = Role::Bad;
      if (const DrawPart draw = partOf(subject)) draw(canvas, subject);
    }
  }

  void DrawDrawings(Canvas& canvas, const RuleView& view, bool over) const {
    for (const Drawing& drawing : drawings) {
      if (drawing.cells.none() || (drawing.cells & view.cells).any()) {
        DrawDrawing(canvas, drawing, over);
      }
    }
  }
};

RuleScene::RuleScene() {
  static const auto none = std::make_shared<const Parts>();
  parts_ = none;
}

RuleScene::RuleScene(const variants::Rules& rules, std::string_view drawings) {
  Parts parts{.rules = rules, .placements = Arrange(rules)};
  for (int index = 0; const variants::Constraint& constraint : rules.constraints) {
    parts.bounds.push_back(BoundsOf(rules, constraint));
    if (HasClue(constraint)) parts.margins.Include(constraint.clue, rules.size, clueDepth);
    for (const CornerLabel& label : parts.placements[index].labels) {
      parts.cellsWithSums.set(label.cell);
    }
    parts.order.push_back(index++);
  }
  std::ranges::stable_sort(parts.order, {},
                           [&](int index) { return parts.placements[index].style.depth; });
  parts.drawings = ReadDrawings(drawings, rules);
  for (const Drawing& drawing : parts.drawings) {
    for (const Place place : drawing.places) parts.margins.Include(place, rules.size, 1);
    if (drawing.kind == Drawing::Kind::Cage && !drawing.text.empty()) {
      parts.cellsWithSums.set(FirstCellsOfPieces(drawing.cells, rules.size)[0]);
    }
  }
  parts_ = std::make_shared<const Parts>(std::move(parts));
}

RuleMargins RuleScene::Margins() const { return parts_->margins; }

const CellFlags& RuleScene::CellsWithSums() const { return parts_->cellsWithSums; }

const CellFlags& RuleScene::CellsOf(int constraint) const {
  return parts_->placements.at(constraint).cells;
}

void RuleScene::DrawUnder(scene::Scene& scene, const RuleLayout& layout,
                          const RuleView& view) const {
  Canvas canvas(scene, layout, view.clip);
  for (const int index : view.lit) {
    if ((CellsOf(index) & view.cells).none()) continue;
    canvas.Draw(ClosedPath(OutlineOf(layout, CellsOf(index), 0.025)),
                canvas.Stroke(Role::Accent, 0.045), Ink(Role::Accent).Faded(0.12));
  }
  parts_->DrawDrawings(canvas, view, false);
  parts_->ForEach(canvas, view, [](const Subject& one) { return one.placement.style.under; });
}

void RuleScene::DrawOver(scene::Scene& scene, const RuleLayout& layout,
                         const RuleView& view) const {
  Canvas canvas(scene, layout, view.clip);
  parts_->DrawDrawings(canvas, view, true);
  parts_->ForEach(canvas, view, [](const Subject& one) { return one.placement.style.over; });
  for (const int index : view.broken) {
    if ((CellsOf(index) & view.cells).any()) DrawAlarm(canvas, CellsOf(index));
  }
}

Rect SumBox(const Rect& cell) { return {cell.x, cell.y, cell.width * 0.38, cell.height * 0.29}; }

}  // namespace qd::sudoku
