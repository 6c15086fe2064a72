#include <algorithm>
#include <cmath>

#include "sudoku/scene/rules/style.h"

// The rules that mark one cell, the edge between two, or the corner between four.

namespace qd::sudoku::rule_art {
namespace {

/// See-through, so that a line or a colour under it still shows.
Ink SpotInk(const Subject& subject) { return Ink(subject.Colour()).Faded(0.2); }

/// A grey cell with an arrowhead at each edge across which it is compared. The heads point from the
/// greater digit to the lesser.
void DrawExtreme(Canvas& canvas, const Subject& subject, bool greater) {
  const int size = canvas.Layout().size;
  const int cell = subject.constraint.cells[0];
  const Point centre = canvas.Centre(cell);
  canvas.Square(centre, 1, Ink(subject.Colour()).Faded(0.13));
  for (const variants::Place step : {variants::Place{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
    const int row = cell / size + step.row;
    const int column = cell % size + step.column;
    if (std::min(row, column) < 0 || std::max(row, column) >= size) continue;
    if (subject.placement.kin[row * size + column]) continue;
    const Point out{static_cast<double>(step.column), static_cast<double>(step.row)};
    canvas.Chevron(centre + out * ((greater ? 0.46 : 0.36) * canvas.Side()),
                   out * (greater ? 1 : -1), 0.09,
                   canvas.Stroke(Ink::Tint(subject.Colour(), 0.7), 0.035));
  }
}

/// Where the mark of two cells goes. Cells that share no side are joined to it by a dotted line.
Point JoinPair(Canvas& canvas, const Subject& subject) {
  const Point one = canvas.Centre(subject.constraint.cells[0]);
  const Point other = canvas.Centre(subject.constraint.cells[1]);
  const Point way = Towards(one, other) * canvas.Side();
  if ((other - one).Length() > 1.3 * canvas.Side()) {
    canvas.Line(one + way * 0.3, other - way * 0.3, canvas.Stroke(subject.Colour(), 0.03, 0.1, 2));
  }
  const Point along{std::abs(way.y), std::abs(way.x)};
  const double lane = subject.placement.lane - (subject.placement.lanes - 1) / 2.0;
  return (one + other) * 0.5 + along * (lane * 0.33);
}

/// White and black in every theme, as the rules' words say. The rim shows on any ground.
void DrawDot(Canvas& canvas, const Subject& subject, bool black, int usual) {
  const Point at = JoinPair(canvas, subject);
  const int value = subject.constraint.value.value_or(usual);
  canvas.Disc(at, value == usual ? 0.24 : 0.34, black ? Role::Shadow : Role::Light,
              canvas.Stroke(subject.Colour(), subject.emphasis == Role::None ? 0.028 : 0.06));
  if (value == usual) return;
  canvas.Write(std::to_string(value), at, value < 10 ? 0.26 : 0.21,
               black ? Role::Light : Role::Shadow);
}

/// Digits above 9 have commas between them.
std::string Listed(std::span<const int> digits, int size) {
  std::string text;
  for (const int digit : digits) {
    if (!text.empty() && size > 9) text += ',';
    text += std::to_string(digit);
  }
  return text;
}

}  // namespace

void DrawOdd(Canvas& canvas, const Subject& subject) {
  canvas.Disc(canvas.Centre(subject.constraint.cells[0]), 0.66, SpotInk(subject),
              canvas.Stroke(Ink(subject.Colour()).Faded(0.4), 0.02));
}

void DrawEven(Canvas& canvas, const Subject& subject) {
  canvas.Square(canvas.Centre(subject.constraint.cells[0]), 0.64, SpotInk(subject),
                canvas.Stroke(Ink(subject.Colour()).Faded(0.4), 0.02));
}

void DrawMaximum(Canvas& canvas, const Subject& subject) { DrawExtreme(canvas, subject, true); }

void DrawMinimum(Canvas& canvas, const Subject& subject) { DrawExtreme(canvas, subject, false); }

void DrawCandidates(Canvas& canvas, const Subject& subject) {
  const int size = canvas.Layout().size;
  const Point centre = canvas.Centre(subject.constraint.cells[0]);
  std::vector<int> digits = subject.constraint.digits;
  std::ranges::sort(digits);
  if (subject.onPaper) {
    const int across = size > 9 ? 4 : 3;
    for (const int digit : digits) {
      const int row = (digit - 1) / across;
      const Point place{(digit - 1) % across - (across - 1) / 2.0, row - (across - 1) / 2.0};
      canvas.Write(std::to_string(digit), centre + place * (0.9 / across * canvas.Side()),
                   size > 9 ? 0.17 : 0.24, subject.Colour());
    }
    return;
  }
  // They keep to the bottom edge, and to the top too if they are many, and leave room for notes.
  const std::size_t onTop = digits.size() > 5 ? digits.size() / 2 : 0;
  const std::string bottom = Listed(std::span(digits).subspan(onTop), size);
  const double type =
      std::min(0.24, 0.92 / digitWidth / (static_cast<double>(bottom.size()) + 0.01));
  const Point apart{0, 0.38 * canvas.Side()};
  canvas.Write(Listed(std::span(digits).first(onTop), size), centre - apart, type,
               subject.Colour());
  canvas.Write(bottom, centre + apart, type, subject.Colour());
}

void DrawWhiteDot(Canvas& canvas, const Subject& subject) { DrawDot(canvas, subject, false, 1); }

void DrawBlackDot(Canvas& canvas, const Subject& subject) { DrawDot(canvas, subject, true, 2); }

void DrawXv(Canvas& canvas, const Subject& subject) {
  if (!subject.constraint.value) return;
  const Point at = JoinPair(canvas, subject);
  canvas.Disc(at, 0.32, Role::Surface);
  canvas.Write(subject.constraint.value == 10 ? "X" : "V", at, 0.32, subject.Colour());
}

void DrawQuadruple(Canvas& canvas, const Subject& subject) {
  const Point at = canvas.Amid(subject.constraint.cells);
  canvas.Disc(at, 0.6, Role::Surface, canvas.Stroke(subject.Colour(), 0.028));
  const std::span<const int> digits = subject.constraint.digits;
  const std::size_t onTop = digits.size() <= 2 ? digits.size() : (digits.size() + 1) / 2;
  const std::string top = Listed(digits.first(onTop), canvas.Layout().size);
  const std::string bottom = Listed(digits.subspan(onTop), canvas.Layout().size);
  const auto longest = static_cast<double>(std::max({top.size(), bottom.size(), std::size_t{1}}));
  const double type = std::min(bottom.empty() ? 0.28 : 0.24, 0.5 / digitWidth / longest);
  const Point apart{0, bottom.empty() ? 0 : type * 0.47 * canvas.Side()};
  canvas.Write(top, at - apart, type, subject.Colour());
  canvas.Write(bottom, at + apart, type, subject.Colour());
}

}  // namespace qd::sudoku::rule_art
