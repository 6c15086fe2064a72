#include "sudoku/rules/reducer.h"

#include <algorithm>

namespace qd::sudoku::variants {

PairTable Reducer::Pairs(bool (*test)(int, int, int), int value) const {
  PairTable table{};
  for (int first = 1; first <= Size(); ++first) {
    for (int second = 1; second <= Size(); ++second) {
      if (test(first, second, value)) table[first - 1] |= Only(second);
    }
  }
  return table;
}

std::vector<std::pair<int, int>> Reducer::CellsApart(std::initializer_list<Place> steps) const {
  std::vector<std::pair<int, int>> pairs;
  for (int cell = 0; cell < rules_.CellCount(); ++cell) {
    const Place from = rules_.PlaceOf(cell);
    for (const Place step : steps) {
      const Place to{from.row + step.row, from.column + step.column};
      if (rules_.Contains(to)) pairs.emplace_back(cell, rules_.CellAt(to));
    }
  }
  return pairs;
}

std::vector<std::pair<int, int>> Reducer::UnmarkedNeighbours(
    std::initializer_list<std::string_view> marks) const {
  std::vector<std::pair<int, int>> pairs = CellsApart({{0, 1}, {1, 0}});
  for (const Constraint& mark : rules_.constraints) {
    if (std::ranges::find(marks, mark.rule->name) == marks.end()) continue;
    // A dot without a value has its usual one, but an XV without a letter is no mark at all.
    if (mark.rule->value == ValueKind::Roman && !mark.value) continue;
    std::erase(pairs, std::pair<int, int>(std::minmax(mark.cells[0], mark.cells[1])));
  }
  return pairs;
}

void Reducer::AnyOf(std::vector<Claim> claims) {
  primitives_.anyOfs.push_back({source_, std::move(claims)});
}

void Reducer::Distinct(Cells cells) {
  cells = Unique(std::move(cells));
  if (std::ssize(cells) > Size()) return Impossible();
  if (cells.size() > 1) primitives_.distincts.push_back({source_, std::move(cells)});
}

void Reducer::MustHold(Cells cells, Digits digits) {
  primitives_.mustHolds.push_back({source_, Unique(std::move(cells)), digits});
}

void Reducer::OneOfSets(Cells cells, std::vector<Digits> sets) {
  if (sets.empty()) return Impossible();
  Distinct(cells);
  primitives_.oneOfSets.push_back({source_, Unique(std::move(cells)), std::move(sets)});
}

void Reducer::Relate(int first, int second, const PairTable& table) {
  if (first != second) return primitives_.relations.push_back({source_, first, second, table});
  Digits allowed = 0;
  for (int digit = 1; digit <= Size(); ++digit) allowed |= table[digit - 1] & Only(digit);
  AnyOf({{first, allowed}});
}

void Reducer::RelateAlong(CellSpan line, std::size_t steps, const PairTable& table) {
  for (std::size_t at = steps; at < line.size(); ++at) Relate(line[at - steps], line[at], table);
}

void Reducer::Sum(std::vector<Term> terms, int total) {
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    const auto first = std::ranges::find(terms, term->cell, &Term::cell);
    if (first != term) first->weight += std::exchange(term->weight, 0);
  }
  std::erase_if(terms, [](Term term) { return term.weight == 0; });
  if (!terms.empty()) return primitives_.sums.push_back({source_, std::move(terms), total});
  if (total != 0) Impossible();
}

void Reducer::SumTo(CellSpan cells, int total) {
  std::vector<Term> terms;
  terms.reserve(cells.size());
  for (const int cell : cells) terms.push_back({cell, 1});
  Sum(std::move(terms), total);
}

void Reducer::EqualSums(CellSpan left, CellSpan right) {
  std::vector<Term> terms;
  for (const int cell : left) terms.push_back({cell, 1});
  for (const int cell : right) terms.push_back({cell, -1});
  Sum(std::move(terms), 0);
}

void Reducer::EqualSums(const std::vector<Cells>& parts) {
  // Each part against the next would do. The other pairs let more be seen in one step.
  constexpr std::size_t reach = 4;
  for (std::size_t one = 0; one < parts.size(); ++one) {
    for (std::size_t other = one + 1; other < parts.size() && other <= one + reach; ++other) {
      EqualSums(parts[one], parts[other]);
    }
  }
}

void Reducer::Machine(Cells cells, std::vector<Move> moves, int last, int total) {
  if (total < 0 || total > variants::Machine::maxTotal) return Impossible();
  primitives_.machines.push_back({source_, std::move(cells), std::move(moves), last, total});
}

Cells Unique(Cells cells) {
  if (std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end()) return cells;
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

Reducer::CellSpan Inner(const Cells& line) {
  return line.size() > 2 ? Reducer::CellSpan(line).subspan(1, line.size() - 2)
                         : Reducer::CellSpan();
}

Primitives Reduce(const Rules& rules) {
  Reducer to(rules);
  for (int index = 0; index < rules.size; ++index) {
    to.SetSource(fromRow);
    to.Distinct(rules.Ray({index, 0}, 0, 1));
    to.SetSource(fromColumn);
    to.Distinct(rules.Ray({0, index}, 1, 0));
    to.SetSource(fromRegion);
    to.Distinct(rules.RegionCells(index));
  }
  for (int source = 0; const Constraint& constraint : rules.constraints) {
    to.SetSource(source++);
    constraint.rule->reduce(constraint, to);
  }
  return to.Take();
}

}  // namespace qd::sudoku::variants
