#include <algorithm>
#include <array>

#include "sudoku/scene/rules/style.h"

// The rules that run along a line. A wide line is pale, so that notes can be read on it, and what
// tells its kind without colour stands between its cells, where no digit does.

namespace qd::sudoku::rule_art {
namespace {

using Points = std::vector<Point>;

constexpr double bandWidth = 0.24;
constexpr double bulbDiameter = 0.78;
constexpr double threadWidth = 0.05;

/// The text's colour is stronger than any other, so less of it is taken. Only a theme of high
/// contrast has an outline colour.
Ink Pale(Role colour) {
  if (colour != Role::Text) return Ink::Tint(colour, 0.36);
  return Ink::Tint(colour, 0.2).Mixed(Role::Outline, 0.16);
}
Ink Firm(Role colour) {
  if (colour != Role::Text) return Ink::Tint(colour, 0.85);
  return Ink::Tint(colour, 0.42).Mixed(Role::Outline, 0.3);
}

/// The centres of a line's cells, moved to one side by `spacing` if it is not in the first lane.
Points Route(const Canvas& canvas, const Subject& subject, double spacing) {
  Points centres;
  for (const int cell : subject.constraint.cells) centres.push_back(canvas.Centre(cell));
  centres.erase(std::unique(centres.begin(), centres.end()), centres.end());
  if (subject.placement.lane == 0) return centres;
  const double offset = (subject.placement.lane == 1 ? spacing : -spacing) * canvas.Side();
  Points route = centres;
  for (std::size_t at = 0; at < centres.size(); ++at) {
    const Point in = Towards(centres[at == 0 ? 0 : at - 1], centres[at]);
    const Point out = Towards(centres[at], centres[std::min(at + 1, centres.size() - 1)]);
    route[at] = centres[at] + Turned(Towards({}, in + out)) * offset;
  }
  return route;
}

Points BandRoute(const Canvas& canvas, const Subject& subject) {
  return Route(canvas, subject, bandWidth * 0.85);
}

/// Moves the first point of a line towards the second.
void TrimStart(Points& points, double length) {
  if (points.size() > 1) points[0] = points[0] + Towards(points[0], points[1]) * length;
}

void TrimEnd(Points& points, double length) {
  std::ranges::reverse(points);
  TrimStart(points, length);
  std::ranges::reverse(points);
}

/// A wide line with a clear edge, which shows where it crosses another.
void Band(Canvas& canvas, const Points& route, Role colour) {
  canvas.Draw(Polyline(route), canvas.Stroke(Ink(Role::Surface).Faded(0.8), bandWidth + 0.05));
  canvas.Draw(Polyline(route), canvas.Stroke(Pale(colour), bandWidth));
}

/// Repeats some strokes between each two cells of a line. Their points are in sides, along the
/// line and across it.
void Decorate(Canvas& canvas, const Points& route, Role colour,
              std::initializer_list<std::initializer_list<Point>> strokes) {
  Path path;
  for (std::size_t at = 1; at < route.size(); ++at) {
    const Point middle = (route[at - 1] + route[at]) * 0.5;
    const Point along = Towards(route[at - 1], route[at]) * canvas.Side();
    for (const auto& stroke : strokes) {
      for (const Point& point : stroke) {
        const Point to = middle + along * point.x + Turned(along) * point.y;
        &point == stroke.begin() ? path.MoveTo(to) : path.LineTo(to);
      }
    }
  }
  canvas.Draw(std::move(path), canvas.Stroke(Firm(colour), 0.04));
}

void DecoratedBand(Canvas& canvas, const Subject& subject, Role colour,
                   std::initializer_list<std::initializer_list<Point>> strokes) {
  const Points route = BandRoute(canvas, subject);
  Band(canvas, route, colour);
  Decorate(canvas, route, colour, strokes);
}

/// A thin line that stops short of the shapes on its two ends. `reach` gives how far such a shape
/// goes in a direction, in sides.
Points DrawLink(Canvas& canvas, const Subject& subject, double width, double (*reach)(Point)) {
  Points route = Route(canvas, subject, 0.14);
  if (route.size() < 2) return route;
  const double last = reach(Towards(route.back(), route[route.size() - 2]));
  TrimStart(route, (reach(Towards(route[0], route[1])) + width / 2) * canvas.Side());
  TrimEnd(route, (last + width / 2) * canvas.Side());
  canvas.Draw(Polyline(route), canvas.Stroke(Ink::Tint(subject.Colour(), 0.42), width));
  return route;
}

double ReachOfCircle(Point /*way*/) { return bulbDiameter / 2; }

void DrawCircles(Canvas& canvas, const Subject& subject, const Ink& fill) {
  for (const int cell : {subject.constraint.cells.front(), subject.constraint.cells.back()}) {
    canvas.Disc(canvas.Centre(cell), bulbDiameter, fill,
                canvas.Stroke(Firm(subject.Colour()), 0.04));
  }
}

/// A circle, or a pill round cells in a row or column. Any other bulb is a chain of circles.
void DrawBulb(Canvas& canvas, const variants::Cells& cells, const Pen& pen) {
  const double radius = bulbDiameter / 2 * canvas.Side();
  const Point first = canvas.Centre(std::ranges::min(cells));
  const Point last = canvas.Centre(std::ranges::max(cells));
  const bool straight = std::ranges::all_of(
      cells, [&](int cell) { return canvas.Centre(cell).x == first.x || (first.y == last.y); });
  if (straight && (last - first).Length() < static_cast<double>(cells.size()) * canvas.Side()) {
    canvas.Draw(Path().AddBox(Rect::Between(first, last).Inset(-radius), radius), pen);
    return;
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    canvas.Disc(canvas.Centre(cells[at]), bulbDiameter, {}, pen);
    if (at == 0) continue;
    const Point from = canvas.Centre(cells[at - 1]);
    const Point to = canvas.Centre(cells[at]);
    const Point rim = Towards(from, to) * radius;
    canvas.Line(from + rim, to - rim, {pen.ink, pen.width * 3});
  }
}

int UsualWhisperGap(const Canvas& canvas) { return (canvas.Layout().size + 1) / 2; }

}  // namespace

void DrawDiagonal(Canvas& canvas, const Subject& subject) {
  const int last = canvas.Layout().size - 1;
  const Rect grid =
      Rect::Between(canvas.Box(0).TopLeft(), canvas.Layout().Box({last, last}).BottomRight());
  const Pen pen = canvas.Stroke(Ink(subject.Colour()).Faded(0.6), 0.035);
  if (subject.placement.cells[0]) {
    canvas.Line(grid.TopLeft(), grid.BottomRight(), pen);
  } else {
    canvas.Line(grid.BottomLeft(), grid.TopRight(), pen);
  }
}

void DrawThermometer(Canvas& canvas, const Subject& subject) {
  const Ink ink = Pale(subject.Colour());
  canvas.Draw(Polyline(BandRoute(canvas, subject)), canvas.Stroke(ink, 0.28));
  canvas.Disc(canvas.Centre(subject.constraint.cells[0]), bulbDiameter, ink);
}

void DrawRise(Canvas& canvas, const Subject& subject) {
  const variants::Cells& cells = subject.constraint.cells;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (!subject.placement.kin[cells[at]]) continue;
    const Point low = canvas.Centre(cells[at - 1]);
    const Point high = canvas.Centre(cells[at]);
    const Point way = Towards(high, low);
    canvas.Chevron((low + high) * 0.5 + way * (0.06 * canvas.Side()), way, 0.12,
                   canvas.Stroke(subject.Or(Role::Text), 0.04));
  }
}

void DrawSlowThermometer(Canvas& canvas, const Subject& subject) {
  DrawThermometer(canvas, subject);
  canvas.Disc(canvas.Centre(subject.constraint.cells[0]), bulbDiameter, {},
              canvas.Stroke(Firm(subject.Colour()), 0.04, 2, 2.6));
  Decorate(canvas, BandRoute(canvas, subject), subject.Colour(), {{{-0.08, 0}, {0.14, 0}}});
}

void DrawArrow(Canvas& canvas, const Subject& subject) {
  const Pen pen = canvas.Stroke(Firm(subject.Colour()), threadWidth * 0.9);
  DrawBulb(canvas, subject.constraint.others, pen);
  Points route = Route(canvas, subject, 0.14);
  if (route.size() < 2) return;
  const Point way = Towards(route[route.size() - 2], route.back());
  TrimStart(route, bulbDiameter / 2 * canvas.Side());
  // The head lies past the middle of its cell, clear of the digit there.
  route.back() = route.back() + way * (0.08 * canvas.Side());
  canvas.Draw(Polyline(route), pen);
  canvas.Chevron(route.back(), way, 0.15, pen);
}

void DrawBetweenLine(Canvas& canvas, const Subject& subject) {
  DrawLink(canvas, subject, 0.08, ReachOfCircle);
  DrawCircles(canvas, subject, Ink(subject.Colour()).Faded(0.06));
}

void DrawDoubleArrow(Canvas& canvas, const Subject& subject) {
  const Points route = DrawLink(canvas, subject, threadWidth, ReachOfCircle);
  DrawCircles(canvas, subject, {});
  if (route.size() < 2) return;
  const Pen pen = canvas.Stroke(Firm(subject.Colour()), threadWidth);
  canvas.Chevron(route[0], Towards(route[1], route[0]), 0.12, pen);
  canvas.Chevron(route.back(), Towards(route[route.size() - 2], route.back()), 0.12, pen);
}

void DrawLockout(Canvas& canvas, const Subject& subject) {
  static constexpr double tip = 0.46;
  DrawLink(canvas, subject, 0.1,
           [](Point way) { return tip / std::max(1.0, std::abs(way.x) + std::abs(way.y)); });
  const double reach = tip * canvas.Side();
  for (const int cell : {subject.constraint.cells.front(), subject.constraint.cells.back()}) {
    const Point at = canvas.Centre(cell);
    canvas.Draw(Path::Polygon({at - Point{0, reach}, at + Point{reach, 0}, at + Point{0, reach},
                               at - Point{reach, 0}}),
                canvas.Stroke(Firm(subject.Colour()), 0.04), Ink(subject.Colour()).Faded(0.1));
  }
}

void DrawBand(Canvas& canvas, const Subject& subject) {
  Band(canvas, BandRoute(canvas, subject), subject.Colour());
}

void DrawRenban(Canvas& canvas, const Subject& subject) {
  const Path path = Polyline(BandRoute(canvas, subject));
  canvas.Draw(path, canvas.Stroke(Ink::Tint(subject.Colour(), 0.7), bandWidth + 0.05));
  canvas.Draw(path, canvas.Stroke(Ink::Tint(subject.Colour(), 0.26), bandWidth - 0.02));
}

void DrawNabner(Canvas& canvas, const Subject& subject) {
  DecoratedBand(canvas, subject, subject.Colour(),
                {{{-0.12, -0.1}, {0.12, -0.1}, {0.12, 0.1}, {-0.12, 0.1}, {-0.12, -0.1}}});
}

void DrawWhisper(Canvas& canvas, const Subject& subject) {
  const bool dutch = subject.constraint.value == UsualWhisperGap(canvas) - 1;
  DecoratedBand(canvas, subject, dutch ? subject.Or(orange) : subject.Colour(),
                {{{-0.18, 0}, {-0.09, -0.07}, {0.09, 0.07}, {0.18, 0}}});
}

void DrawWhisperGap(Canvas& canvas, const Subject& subject) {
  const int gap = subject.constraint.value.value_or(UsualWhisperGap(canvas));
  const Points route = BandRoute(canvas, subject);
  if (gap == UsualWhisperGap(canvas) || route.size() < 2) return;
  const Point at = (route[0] + route[1]) * 0.5;
  canvas.Square(at, 0.3, Pale(gap == UsualWhisperGap(canvas) - 1 ? orange : green));
  canvas.Write(std::to_string(gap), at, 0.25, subject.Or(Role::Text));
}

void DrawRegionSumLine(Canvas& canvas, const Subject& subject) {
  DecoratedBand(canvas, subject, subject.Colour(),
                {{{-0.13, -0.05}, {0.13, -0.05}}, {{-0.13, 0.05}, {0.13, 0.05}}});
}

void DrawEntropicLine(Canvas& canvas, const Subject& subject) {
  DecoratedBand(
      canvas, subject, subject.Colour(),
      {{{-0.13, -0.09}, {-0.13, 0.09}}, {{0, -0.09}, {0, 0.09}}, {{0.13, -0.09}, {0.13, 0.09}}});
}

void DrawModularLine(Canvas& canvas, const Subject& subject) {
  DecoratedBand(canvas, subject, subject.Colour(),
                {{{-0.17, 0}, {0, -0.1}, {0.17, 0}, {0, 0.1}, {-0.17, 0}}});
}

void DrawZipper(Canvas& canvas, const Subject& subject) {
  const Points route = BandRoute(canvas, subject);
  Band(canvas, route, subject.Colour());
  const Point middle = (route[route.size() / 2] + route[(route.size() - 1) / 2]) * 0.5;
  canvas.Disc(middle, route.size() % 2 == 1 ? 0.56 : 0.4, Pale(subject.Colour()));
  Decorate(canvas, route, subject.Colour(),
           {{{-0.15, -0.1}, {-0.15, 0}},
            {{-0.06, 0.1}, {-0.06, 0}},
            {{0.06, -0.1}, {0.06, 0}},
            {{0.15, 0.1}, {0.15, 0}}});
}

}  // namespace qd::sudoku::rule_art
