#include <algorithm>
#include <cmath>

#include "sudoku/scene/rules/style.h"

// The clues outside the grid. One without a value says nothing, and is not drawn.

namespace qd::sudoku::rule_art {
namespace {

/// Where a clue's number stands, and how large it is.
struct ClueSpot {
  Point at;
  double scale = 1;
};

/// Clues that share a place stand side by side along the grid's edge, and smaller.
ClueSpot SpotOfClue(const Canvas& canvas, const Subject& subject) {
  const variants::Place place = subject.constraint.clue;
  const int size = canvas.Layout().size;
  const auto inwards = [&](int line) { return line < 0 ? 1.0 : line >= size ? -1.0 : 0.0; };
  const Point in = Point{inwards(place.column), inwards(place.row)} * canvas.Side();
  const Point at = canvas.Layout().Box(place).Centre() + in * 0.03;
  const double lanes = subject.placement.lanes;
  if (lanes == 1) return {at};
  Point along{std::abs(in.y), std::abs(in.x)};
  double lane = subject.placement.lane - (lanes - 1) / 2;
  if (subject.constraint.rule->shape == variants::Shape::Diagonal && lanes == 2) {
    const Point way = canvas.Centre(subject.constraint.cells[0]) - at;
    lane = way.x * along.x + way.y * along.y > 0 ? 0.5 : -0.5;
  }
  return {at + along * (lane / lanes), 1.4 / lanes};
}

void WriteClue(Canvas& canvas, const Subject& subject, ClueSpot spot, double size) {
  const std::string text = std::to_string(*subject.constraint.value);
  const double shrink = 2.0 / static_cast<double>(std::max<std::size_t>(2, text.size()));
  canvas.Write(text, spot.at, size * spot.scale * shrink, subject.Colour());
}

Pen RimOf(const Canvas& canvas, const Subject& subject) {
  return canvas.Stroke(Ink(subject.Colour()).Faded(0.6), 0.028);
}

}  // namespace

void DrawPlainClue(Canvas& canvas, const Subject& subject) {
  if (subject.constraint.value) WriteClue(canvas, subject, SpotOfClue(canvas, subject), 0.46);
}

void DrawRoundClue(Canvas& canvas, const Subject& subject) {
  if (!subject.constraint.value) return;
  const ClueSpot spot = SpotOfClue(canvas, subject);
  canvas.Disc(spot.at, 0.7 * spot.scale, {}, RimOf(canvas, subject));
  WriteClue(canvas, subject, spot, 0.4);
}

void DrawSquareClue(Canvas& canvas, const Subject& subject) {
  if (!subject.constraint.value) return;
  const ClueSpot spot = SpotOfClue(canvas, subject);
  canvas.Square(spot.at, 0.62 * spot.scale, {}, RimOf(canvas, subject));
  WriteClue(canvas, subject, spot, 0.4);
}

void DrawDiagonalClue(Canvas& canvas, const Subject& subject) {
  if (!subject.constraint.value) return;
  const Point centre = canvas.Layout().Box(subject.constraint.clue).Centre();
  const Point way = Towards(centre, canvas.Centre(subject.constraint.cells[0]));
  const Point tip = centre + way * (0.6 * canvas.Side());
  const Pen pen = canvas.Stroke(subject.Colour(), 0.035);
  canvas.Line(centre + way * (0.38 * canvas.Side()), tip, pen);
  canvas.Chevron(tip, way, 0.09, pen);
  WriteClue(canvas, subject, SpotOfClue(canvas, subject), 0.4);
}

}  // namespace qd::sudoku::rule_art
