#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::sudoku::variants {
namespace {

/// Adds to a list of JSON items or members, which has no brackets yet.
void Append(std::string& list, std::string_view item) {
  if (!list.empty()) list += ',';
  list += item;
}

void AppendText(std::string& members, std::string_view key, const std::string& text) {
  if (text.empty()) return;
  const std::string quoted =
      nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  Append(members, fmt::format(R"("{}":{})", key, quoted));
}

std::string NumberList(const std::vector<int>& numbers) {
  std::string list;
  for (const int number : numbers) Append(list, std::to_string(number));
  return '[' + list + ']';
}

std::string NameList(const Cells& cells, const Rules& rules) {
  std::string list;
  for (const int cell : cells) Append(list, '"' + rules.PlaceOf(cell).Name() + '"');
  return '[' + list + ']';
}

std::vector<int> DigitsIn(Digits digits) {
  std::vector<int> list;
  for (; digits != 0; digits &= digits - 1) list.push_back(Lowest(digits));
  return list;
}

std::string GridCell(const Puzzle& puzzle, int cell, bool withRegion) {
  std::string members;
  if (puzzle.givens[cell] != 0) {
    members = fmt::format(R"("value":{},"given":true)", puzzle.givens[cell]);
  } else if (puzzle.entries[cell] != 0) {
    members = fmt::format(R"("value":{})", puzzle.entries[cell]);
  }
  if (const int region = puzzle.rules.regions[cell]; withRegion) {
    Append(members, R"("region":)" + (region == noRegion ? "null" : std::to_string(region)));
  }
  for (const Constraint& marks : puzzle.rules.constraints) {
    if (marks.rule->shape != Shape::Marks || marks.cells[0] != cell) continue;
    Append(members, R"("givenPencilMarks":)" + NumberList(marks.digits));
  }
  if (puzzle.notes[cell] != 0) {
    Append(members, R"("centerPencilMarks":)" + NumberList(DigitsIn(puzzle.notes[cell])));
  }
  return '{' + members + '}';
}

std::string GridRows(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  const bool withRegions = rules.regions != Rules::OfSize(rules.size).regions;
  std::string rows;
  for (int row = 0; row < rules.size; ++row) {
    std::string cells;
    for (const int cell : rules.Ray({row, 0}, 0, 1)) {
      Append(cells, GridCell(puzzle, cell, withRegions));
    }
    Append(rows, '[' + cells + ']');
  }
  return rows;
}

/// The members that say where a constraint is.
std::string PlaceMembers(const Constraint& constraint, const Rules& rules) {
  const std::string cells = NameList(constraint.cells, rules);
  const Place first = constraint.cells.empty() ? Place() : rules.PlaceOf(constraint.cells[0]);
  const Place clue = constraint.clue;
  switch (constraint.rule->shape) {
    case Shape::Cell:
      return fmt::format(R"("cell":"{}")", first.Name());
    case Shape::Outside:
      return fmt::format(R"("cell":"{}")", clue.Name());
    case Shape::Line:
      return fmt::format(R"("lines":[{}])", cells);
    case Shape::Corner:
      return fmt::format(R"("cells":{},"values":{})", cells, NumberList(constraint.digits));
    case Shape::Clone:
      return fmt::format(R"("cells":{},"cloneCells":{})", cells,
                         NameList(constraint.others, rules));
    case Shape::Arrow:
      return fmt::format(R"("cells":{},"lines":[{}])", NameList(constraint.others, rules),
                         constraint.cells.empty() ? "" : cells);
    case Shape::Diagonal:
      return fmt::format(R"("cell":"{}","direction":"{}{}","cells":{})", clue.Name(),
                         first.row < clue.row ? 'U' : 'D', first.column < clue.column ? 'L' : 'R',
                         cells);
    default:
      return R"("cells":)" + cells;
  }
}

std::string ConstraintObject(const Constraint& constraint, const Rules& rules) {
  std::string members = PlaceMembers(constraint, rules);
  if (const std::optional<int> value = constraint.value) {
    const bool roman = constraint.rule->value == ValueKind::Roman;
    AppendText(members, "value", !roman ? std::to_string(*value) : *value == 10 ? "X" : "V");
  }
  return '{' + members + '}';
}

}  // namespace

std::string WriteFpuzzles(const Puzzle& puzzle) {
  const Rules& rules = puzzle.rules;
  std::string members = fmt::format(R"("size":{})", rules.size);
  AppendText(members, "title", puzzle.title);
  AppendText(members, "author", puzzle.author);
  AppendText(members, "ruleset", puzzle.prose);
  Append(members, fmt::format(R"("grid":[{}])", GridRows(puzzle)));
  std::string negatives;
  for (const Rule* rule : rules.InUse()) {
    if (rule->shape == Shape::Flag) {
      Append(members, fmt::format(R"("{}":true)", rule->name));
    } else if (rule->shape == Shape::Negative) {
      Append(negatives, fmt::format(R"("{}")", rule->name.substr(rule->name.find('-') + 1)));
    } else if (rule->shape != Shape::Regions && rule->shape != Shape::Marks) {
      std::string items;
      for (const Constraint& constraint : rules.constraints) {
        if (constraint.rule == rule) Append(items, ConstraintObject(constraint, rules));
      }
      Append(members, fmt::format(R"("{}":[{}])", rule->name, items));
    }
  }
  if (!negatives.empty()) Append(members, fmt::format(R"("negative":[{}])", negatives));
  std::string solution;
  for (const int digit : puzzle.solution) Append(solution, std::to_string(digit));
  if (!solution.empty()) Append(members, fmt::format(R"("solution":[{}])", solution));
  return '{' + members + puzzle.drawings + "}\n";
}

}  // namespace qd::sudoku::variants
