#include "sudoku/print/page_parts.h"

#include <algorithm>

#include "common/text.h"
#include "common/translate.h"
#include "sudoku/print/heading.h"
#include "sudoku/scene/board_scene.h"

namespace qd::sudoku::print {
namespace {

using scene::Align;
using scene::Point;
using scene::Rect;
using scene::Role;
using scene::Scene;
using scene::Text;
using scene::Weight;

/// No digit of a sans-serif type is wider than this part of its size.
constexpr double digitWidth = 0.68;

Rect Below(const Rect& area, double height) {
  return {area.x, area.y + height, area.width, area.height - height};
}

/// A line to write on, with its label under its start.
void DrawBlank(Scene& scene, Point start, double length, const std::string& label) {
  scene.Fill({start.x, start.y, length, 0.6}, Role::Muted);
  scene.Add(Text{label, start + Point{0, 9}, 9, Role::Muted, Weight::Medium, Align::Left, length});
}

/// Draws a level as its name and a row of rising bars, ending at a point. Returns the width that it
/// may have taken.
double DrawLevel(Scene& scene, Level level, Point end, double size) {
  const double step = size * 0.36;
  const double left = end.x - step * allLevels.size() + step * 0.3;
  for (const Level bar : allLevels) {
    const int index = static_cast<int>(bar);
    const double height = size * (0.3 + 0.1 * index);
    scene.Fill({left + step * index, end.y + size * 0.36 - height, step * 0.7, height},
               bar <= level ? Role::Accent : Role::Control, step * 0.2);
  }
  const Point at{left - size * 0.5, end.y + size * 0.035};
  const double room = size * 6;
  scene.Add(
      Text{LevelTitle(level), at, size * 0.9, Role::Muted, Weight::Regular, Align::Right, room});
  return end.x - at.x + room;
}

}  // namespace

Rect DrawHead(Scene& scene, const Rect& area, const std::string& title,
              const std::string& contents) {
  constexpr double contentsRoom = 130;
  const double room = area.width - contentsRoom - 4;
  const Heading heading = FitHeading(Printable(title), room);
  const double step = heading.size * 1.25;
  // The last line has its place above the rule, and those before it push both down.
  const Rect rest = Below(area, step * std::max(static_cast<int>(heading.lines.size()) - 1, 0));
  Point at = area.TopLeft() + Point{0, 15.3 - heading.size * 0.365};
  for (const std::string& line : heading.lines) {
    scene.Add(Text{line, at, heading.size, Role::Text, Weight::SemiBold, Align::Left, room});
    at.y += step;
  }
  scene.Add(Text{contents, rest.TopRight() + Point{0, 11.5}, 10.5, Role::Muted, Weight::Regular,
                 Align::Right, contentsRoom});
  scene.Fill({rest.x, rest.y + 26, rest.width, 0.5}, Role::CellLine);
  scene.Fill({rest.x, rest.y + 25, 36, 2.5}, Role::Accent, 1.25);
  return Below(rest, 44);
}

Rect DrawFoot(Scene& scene, const Rect& area, const std::string& number) {
  const Point down{0, 2};
  scene.Add(
      Text{"Quadrille", area.BottomLeft() + down, 8, Role::Muted, Weight::Medium, Align::Left});
  if (!number.empty()) {
    scene.Add(Text{number, area.BottomRight() + down, 8, Role::Muted, Weight::Regular, Align::Right,
                   area.width / 2});
  }
  return {area.x, area.y, area.width, area.height - 20};
}

Rect DrawNameAndDate(Scene& scene, const Rect& area) {
  const Point start = area.TopLeft() + Point{0, 18};
  DrawBlank(scene, start, area.width * 0.64, Tr("Name"));
  DrawBlank(scene, start + Point{area.width * 0.7, 0}, area.width * 0.3, Tr("Date"));
  return Below(area, 42);
}

Rect DrawRules(Scene& scene, const Rect& area) {
  constexpr double size = 10.5;
  // English takes two, and other languages may need the third.
  constexpr int lines = 3;
  const Rect card{area.x, area.y, area.width, 28 + lines * size * scene::lineSpacing};
  const Rect inside = card.Inset(12);
  scene.Fill(card, scene::Ink::Tint(Role::Accent, 0.06), 6);
  scene.Add(Text{Tr("How to play"), inside.TopLeft() + Point{0, 2}, size, Role::Accent,
                 Weight::SemiBold, Align::Left, inside.width});
  const std::string rules =
      Tr("Write a digit from 1 to 9 in every empty cell. Each row, each column and each box with "
         "a thick border must hold every digit exactly once. Start where only one digit fits.");
  scene.Add(Text{rules, inside.TopLeft() + Point{0, 18}, size, Role::Text, Weight::Regular,
                 Align::Left, inside.width, lines});
  return Below(area, card.height + 12);
}

void DrawCaption(Scene& scene, const Rect& square, double size, const Caption& caption) {
  Point start = square.TopLeft() - Point{0, size};
  double right = square.Right();
  if (caption.level) right -= DrawLevel(scene, *caption.level, {right, start.y}, size);
  if (caption.number != 0) {
    const std::string number = std::to_string(caption.number);
    scene.Add(Text{number, start, size, Role::Accent, Weight::SemiBold, Align::Left});
    start.x += size * (digitWidth * static_cast<double>(number.size()) + 0.5);
  }
  if (caption.title.empty()) return;
  scene.Add(Text{Printable(caption.title), start, size, Role::Text, Weight::Medium, Align::Left,
                 right - start.x});
}

void DrawPuzzle(Scene& scene, const Rect& square, const variants::Puzzle& puzzle) {
  const variants::Rules& rules = puzzle.rules;
  const bool entered = std::ranges::max(puzzle.entries) != 0;
  const BoardStyle style{.notesInPlace = true, .shadeGivens = entered && rules.constraints.empty()};
  const auto lookAt = [&](Spot spot) {
    const int cell = spot.Number(rules.size);
    const bool given = puzzle.givens[cell] != 0;
    CellLook look{.value = given ? puzzle.givens[cell] : puzzle.entries[cell], .given = given};
    if (look.value == 0) look.centre = DigitMask::FromBits(puzzle.notes[cell]);
    return look;
  };
  DrawBoard(
      scene, BoardGeometry::OnPaper(square, Tiling::Of(rules), RuleScene(rules, puzzle.drawings)),
      style, lookAt, SpotSet::All(), {.onPaper = !entered && std::ranges::max(puzzle.notes) == 0});
}

}  // namespace qd::sudoku::print
