#include <algorithm>
#include <array>

#include "sudoku/scene/rules/outline.h"
#include "sudoku/scene/rules/style.h"

// The rules that mark a group of cells: cages, shaded regions, clones and indexers.

namespace qd::sudoku::rule_art {
namespace {

constexpr double labelLeft = 0.04;
constexpr double labelMiddle = 0.155;
constexpr double shadeOpacity = 0.24;

double InsetOf(const Placement& placement) { return 0.085 + 0.06 * placement.lane; }

/// A letter or sign stands in the top right corner of a cell, where no sum does.
Point SignPlace(const Canvas& canvas, int cell) {
  return canvas.Centre(cell) + Point{0.37, -0.36} * canvas.Side();
}

Role ColourOfShade(const Subject& subject) {
  constexpr std::array colours = {blue, orange, green, purple, yellow, red, teal, pink};
  if (subject.placement.tint == 0) return subject.Colour();
  return subject.Or(colours[(subject.placement.tint - 1) % colours.size()]);
}

/// Cages that overlap differ in colour too, so that each sum is seen to belong to its own.
Role ColourOfCage(const Subject& subject) {
  constexpr std::array colours = {Role::Text, purple, teal};
  return subject.Or(colours[subject.placement.lane % colours.size()]);
}

/// Joins the cells of a cage that touch only at a corner.
void DrawBridges(Canvas& canvas, const Placement& cage, const Pen& pen) {
  const int size = canvas.Layout().size;
  const double reach = InsetOf(cage) * canvas.Side();
  for (int cell = 0; cell < size * (size - 1); ++cell) {
    const bool falls = cage.cells[cell];
    if (cell % size == size - 1 || cage.cells[cell + 1] == falls ||
        cage.cells[cell + size] == falls || cage.cells[cell + size + 1] != falls) {
      continue;
    }
    const Point corner = canvas.Amid({cell, cell + size + 1});
    const Point half{reach, falls ? reach : -reach};
    canvas.Line(corner - half, corner + half, pen);
  }
}

/// The thin edge tells apart shades that touch or overlap.
void Shade(Canvas& canvas, const Subject& subject, const CellFlags& cells) {
  const Role colour = ColourOfShade(subject);
  const double inset = 0.04 + 0.06 * subject.placement.lane;
  canvas.Draw(ClosedPath(OutlineOf(canvas.Layout(), cells, inset)),
              canvas.Stroke(Ink(colour).Faded(0.55), 0.018), Ink(colour).Faded(shadeOpacity));
  if (subject.placement.letter == 0) return;
  const Point down{0, 0.22 * subject.placement.lane * canvas.Side()};
  for (const int cell : FirstCellsOfPieces(cells, canvas.Layout().size)) {
    canvas.Write(Letter(subject.placement.letter), SignPlace(canvas, cell) + down, 0.22,
                 subject.Or(Role::Text));
  }
}

/// Shades each cell, with arrowheads that point along the line in which its digit names a place.
void DrawIndexer(Canvas& canvas, const Subject& subject, Point way) {
  const Pen pen = canvas.Stroke(subject.Colour(), 0.025);
  for (const int cell : subject.constraint.cells) {
    const Point centre = canvas.Centre(cell);
    canvas.Square(centre, 1, Ink(subject.Colour()).Faded(0.17));
    for (const double sign : {-1.0, 1.0}) {
      canvas.Chevron(centre + way * (sign * 0.47 * canvas.Side()), way * sign, 0.08, pen);
      canvas.Chevron(centre + way * (sign * 0.39 * canvas.Side()), way * sign, 0.08, pen);
    }
  }
}

}  // namespace

double LabelWidth(const std::string& text) {
  return static_cast<double>(text.size()) * digitWidth * sumSize + 0.06;
}

void DrawCageOutline(Canvas& canvas, const Placement& placement, const Ink& ink) {
  const double side = canvas.Side();
  const double inset = InsetOf(placement);
  const Pen pen = canvas.Stroke(ink, 0.024, 3, 3.2);
  for (Loop& loop : OutlineOf(canvas.Layout(), placement.cells, inset)) {
    const Point corner = loop[0];
    loop.push_back(corner);
    for (const CornerLabel& label : placement.labels) {
      const Rect box = canvas.Box(label.cell);
      if (box.Inset(inset * side).TopLeft() != corner) continue;
      const double width = labelLeft + label.shift + LabelWidth(label.text);
      loop.front().x = std::min(box.x + width * side, loop[1].x);
      loop.back().y = box.y + 2.1 * labelMiddle * side;
    }
    canvas.Draw(Polyline(loop), pen);
  }
  DrawBridges(canvas, placement, {ink, 2 * pen.width});
}

void DrawCageLabels(Canvas& canvas, const Placement& placement, const Ink& ink) {
  for (const CornerLabel& label : placement.labels) {
    const Point offset{labelLeft + label.shift, labelMiddle};
    canvas.Write(label.text, canvas.Box(label.cell).TopLeft() + offset * canvas.Side(), sumSize,
                 ink, scene::Align::Left);
  }
}

void DrawCage(Canvas& canvas, const Subject& subject) {
  DrawCageOutline(canvas, subject.placement, Ink(ColourOfCage(subject)).Faded(0.8));
}

void DrawCageSum(Canvas& canvas, const Subject& subject) {
  DrawCageLabels(canvas, subject.placement, ColourOfCage(subject));
}

void DrawShade(Canvas& canvas, const Subject& subject) {
  for (const CellFlags& cells : subject.placement.shades) Shade(canvas, subject, cells);
}

void DrawRowIndexer(Canvas& canvas, const Subject& subject) {
  DrawIndexer(canvas, subject, {0, 1});
}

void DrawColumnIndexer(Canvas& canvas, const Subject& subject) {
  DrawIndexer(canvas, subject, {1, 0});
}

void DrawBoxIndexer(Canvas& canvas, const Subject& subject) {
  for (const int cell : subject.constraint.cells) {
    canvas.Square(canvas.Centre(cell), 1, Ink(subject.Colour()).Faded(0.17));
    canvas.Square(SignPlace(canvas, cell), 0.13, {}, canvas.Stroke(subject.Colour(), 0.04));
  }
}

}  // namespace qd::sudoku::rule_art
