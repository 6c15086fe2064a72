#include "terminal/sudoku/board_marks.h"

#include <algorithm>
#include <optional>

#include "sudoku/rules/rule.h"

namespace qd::terminal {
namespace {

/// Nothing for a pair that is apart, or whose value would need more than its sign.
std::optional<BoardMarks::Dot> DotOf(const sudoku::variants::Constraint& pair, int size) {
  const auto [first, second] = std::minmax(pair.cells[0], pair.cells[1]);
  const sudoku::Spot cell = sudoku::Spot::Numbered(first, size);
  const bool below = second == first + size;
  if (!below && (second != first + 1 || cell.Column() == size - 1)) return std::nullopt;
  const std::string_view rule = pair.rule->name;
  if (rule == "difference" && pair.value.value_or(1) == 1) return {{cell, below, U'○', U'o'}};
  if (rule == "ratio" && pair.value.value_or(2) == 2) return {{cell, below, U'●', U'*'}};
  if (rule != "xv" || !pair.value) return std::nullopt;
  const char32_t letter = pair.value == 10 ? U'X' : U'V';
  return {{cell, below, letter, letter}};
}

/// Lines may cross or share cells, so these never stand for the clue's own words.
void AddLine(const sudoku::variants::Constraint& line, int size, BoardMarks& marks) {
  if (line.cells.empty()) return;
  marks.bulbs |= sudoku::SpotSet::Numbered(line.others, size);
  marks.bulbs.Add(sudoku::Spot::Numbered(line.cells.front(), size));
  for (std::size_t index = 1; index < line.cells.size(); ++index) {
    marks.steps.push_back({sudoku::Spot::Numbered(line.cells[index - 1], size),
                           sudoku::Spot::Numbered(line.cells[index], size)});
  }
}

}  // namespace

BoardMarks BoardMarks::Of(const sudoku::variants::Rules& rules) {
  BoardMarks marks;
  sudoku::SpotSet caged;
  for (int number = 0; const sudoku::variants::Constraint& constraint : rules.constraints) {
    ++number;
    const auto cells = sudoku::SpotSet::Numbered(constraint.cells, rules.size);
    if (constraint.rule->name == "thermometer" ||
        constraint.rule->shape == sudoku::variants::Shape::Arrow) {
      AddLine(constraint, rules.size, marks);
    }
    if (constraint.rule->shape == sudoku::variants::Shape::Pair) {
      const std::optional<Dot> dot = DotOf(constraint, rules.size);
      const auto isThere = [&](const Dot& other) {
        return other.cell == dot->cell && other.below == dot->below;
      };
      if (!dot || std::ranges::any_of(marks.dots, isThere)) continue;
      marks.dots.push_back(*dot);
    } else if (constraint.rule->name == "killercage" && !cells.Meets(caged) &&
               constraint.value.value_or(0) < 1000) {
      caged |= cells;
      for (const sudoku::Spot cell : cells) marks.cages[cell] = number;
      if (constraint.value.value_or(0) != 0)
        marks.sums.push_back({cells.First(), std::to_string(*constraint.value)});
    } else {
      continue;
    }
    marks.shown.push_back(number);
  }
  return marks;
}

}  // namespace qd::terminal
