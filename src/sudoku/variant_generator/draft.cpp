#include "sudoku/variant_generator/draft.h"

#include <numeric>

#include "sudoku/rules/rule.h"
#include "sudoku/variant_generator/filler.h"

namespace qd::sudoku::variants::setting {

Rules Draft::AllRules() const {
  Rules rules = grid;
  rules.constraints.reserve(2 * clues.size());
  for (const Clue& clue : clues) {
    for (const Constraint& constraint : clue.constraints) rules.constraints.push_back(constraint);
  }
  return rules;
}

std::vector<bool> Draft::Covered(Mix variants) const {
  std::vector<bool> covered(CellCount());
  for (const Clue& clue : clues) {
    if (!variants.Has(clue.variant)) continue;
    for (const Constraint& constraint : clue.constraints) {
      for (const int cell : constraint.cells) covered[cell] = true;
    }
  }
  return covered;
}

int Draft::SumOf(const Cells& cells) const {
  int sum = 0;
  for (const int cell : cells) sum += solution[cell];
  return sum;
}

bool Draft::Plant(Clue clue, Random& random) {
  constexpr int patience = 60;
  clues.push_back(std::move(clue));
  std::optional<Values> filled = Fill(AllRules(), random, patience, solution);
  if (filled) {
    solution = std::move(*filled);
  } else {
    clues.pop_back();
  }
  return filled.has_value();
}

Constraint Use(std::string_view rule, Cells cells, std::optional<int> value) {
  return {.rule = FindRule(rule), .cells = std::move(cells), .value = value};
}

Cells Twins(const Rules& grid, Cells cells) {
  for (int& cell : cells) cell = Twin(grid, cell);
  return cells;
}

std::vector<int> Shuffled(int count, Random& random) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  random.Shuffle(numbers);
  return numbers;
}

}  // namespace qd::sudoku::variants::setting
