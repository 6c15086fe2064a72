#include "sudoku/scene/rules/canvas.h"

#include <array>

namespace qd::sudoku::rule_art {

Point Towards(Point from, Point to) {
  const double length = (to - from).Length();
  return length > 0 ? (to - from) * (1 / length) : Point{};
}

Path Polyline(std::span<const Point> points) {
  Path path;
  if (points.empty()) return path;
  path.MoveTo(points[0]);
  // Painters differ on a line of no length, so a single point is drawn as a very short one.
  if (points.size() == 1) path.LineTo(points[0] + Point{0.01, 0});
  for (const Point point : points.subspan(1)) path.LineTo(point);
  return path;
}

Point Canvas::Amid(const variants::Cells& cells) const {
  Point sum;
  for (const int cell : cells) sum = sum + Centre(cell);
  return sum * (1.0 / static_cast<double>(cells.size()));
}

bool Canvas::Shows(const Rect& area) const {
  return !clip_ || (area.x < clip_->Right() && area.Right() > clip_->x &&
                    area.y < clip_->Bottom() && area.Bottom() > clip_->y);
}

void Canvas::Draw(Path path, const Pen& pen, const Ink& fill) {
  if (!path.Steps().empty()) scene_.Add(scene::Figure{std::move(path), {fill}, pen, clip_});
}

void Canvas::Line(Point from, Point to, const Pen& pen) {
  Draw(Polyline(std::array{from, to}), pen);
}

void Canvas::Disc(Point centre, double diameter, const Ink& fill, const Pen& pen) {
  Draw(Path().AddBox(Rect::Square(centre, diameter * Side()), diameter * Side()), pen, fill);
}

void Canvas::Square(Point centre, double side, const Ink& fill, const Pen& pen) {
  Draw(Path().AddBox(Rect::Square(centre, side * Side()), 0), pen, fill);
}

void Canvas::Chevron(Point tip, Point way, double length, const Pen& pen) {
  const Point back = tip - way * (length * Side());
  const Point across = Turned(way) * (length * Side());
  Draw(Polyline(std::array{back + across, tip, back - across}), pen);
}

void Canvas::Write(std::string text, Point at, double size, const Ink& ink, scene::Align align) {
  scene::Text item{std::move(text), at, size * Side(), ink, scene::Weight::Medium, align};
  const double width = static_cast<double>(item.text.size()) * digitWidth * item.size;
  if (item.text.empty() || !Shows({item.LeftOf(width), at.y - item.size / 2, width, item.size})) {
    return;
  }
  scene_.Add(std::move(item));
}

}  // namespace qd::sudoku::rule_art
