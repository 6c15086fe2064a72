#include "sudoku/scene/rules/drawings.h"

#include <cmath>

#include "sudoku/scene/rules/outline.h"

namespace qd::sudoku::rule_art {
namespace {

using Kind = Drawing::Kind;

/// A rectangle or an ellipse, turned about its centre.
Path ShapeOf(const Drawing& drawing, Point centre, double side) {
  const Point across = Point{std::cos(drawing.angle), std::sin(drawing.angle)} * side;
  const auto placed = [&](Point point) {
    return centre + across * (point.x * drawing.width) +
           Turned(across) * (point.y * drawing.height);
  };
  Path unit;
  unit.AddBox(Rect::Square({}, 1), drawing.kind == Kind::Circle ? 1 : 0);
  Path path;
  for (const Path::Step& step : unit.Steps()) {
    if (step.verb == Path::Verb::Move) path.MoveTo(placed(step.to));
    if (step.verb == Path::Verb::Line) path.LineTo(placed(step.to));
    if (step.verb == Path::Verb::Curve) {
      path.CurveTo(placed(step.firstHandle), placed(step.secondHandle), placed(step.to));
    }
  }
  return path.Close();
}

void DrawDrawnCage(Canvas& canvas, const Drawing& drawing, bool over) {
  Placement cage{.cells = drawing.cells};
  if (!drawing.text.empty()) {
    cage.labels = {{FirstCellsOfPieces(drawing.cells, canvas.Layout().size)[0], drawing.text}};
  }
  if (over) {
    DrawCageLabels(canvas, cage, drawing.textInk);
  } else {
    DrawCageOutline(canvas, cage, drawing.edge);
  }
}

}  // namespace

bool Drawing::LiesOver() const {
  if (kind == Kind::Line || kind == Kind::Cage) return false;
  return kind == Kind::Text || (places.size() > 1 && width * height < 0.5);
}

void DrawDrawing(Canvas& canvas, const Drawing& drawing, bool over) {
  if (drawing.kind == Kind::Cage) return DrawDrawnCage(canvas, drawing, over);
  if (drawing.LiesOver() != over) return;
  std::vector<Point> centres;
  Point amid;
  for (const variants::Place place : drawing.places) {
    centres.push_back(canvas.Layout().Box(place).Centre());
    amid = amid + centres.back() * (1.0 / static_cast<double>(drawing.places.size()));
  }
  if (drawing.kind == Kind::Line) {
    return canvas.Draw(Polyline(centres), canvas.Stroke(drawing.edge, drawing.width));
  }
  if (drawing.kind != Kind::Text) {
    canvas.Draw(ShapeOf(drawing, amid, canvas.Side()), canvas.Stroke(drawing.edge, 0.028),
                drawing.fill);
  }
  canvas.Write(drawing.text, amid, drawing.height * 0.7, drawing.textInk);
}

}  // namespace qd::sudoku::rule_art
