#include "sudoku/rules/rules.h"

#include <algorithm>
#include <charconv>

#include "common/translate.h"
#include "sudoku/rules/rule.h"

namespace qd::sudoku::variants {
namespace {

/// The rule that names how the grid is cut, or none for the usual boxes.
const Rule* RuleOfRegions(const Rules& rules) {
  if (SameRegions(rules.regions, Rules::OfSize(rules.size).regions)) return nullptr;
  const bool none = std::ranges::count(rules.regions, noRegion) == rules.CellCount();
  return FindRule(none || SameRegions(rules.regions, Boxes(rules.size, 1)) ? "latin" : "jigsaw");
}

}  // namespace

std::string Place::Name() const { return fmt::format("R{}C{}", row + 1, column + 1); }

std::optional<Place> ParsePlace(std::string_view name, int size) {
  const auto take = [&](char capital) {
    if (name.empty() || (name[0] != capital && name[0] != capital - 'A' + 'a')) return -1;
    int number = -1;
    name = {std::from_chars(name.data() + 1, name.data() + name.size(), number).ptr,
            name.data() + name.size()};
    return number;
  };
  const int row = take('R');
  const int column = take('C');
  if (!name.empty() || std::min(row, column) < 0 || std::max(row, column) > size + 1) return {};
  return Place{row - 1, column - 1};
}

Rules Rules::OfSize(int size) {
  if (size < minSize || size > maxSize) {
    throw PuzzleError(Tr("the size is {size}, but must be from {least} to {most}",
                         Arg("size", size), Arg("least", minSize), Arg("most", maxSize)));
  }
  int height = 1;
  for (int divisor = 2; divisor * divisor <= size; ++divisor) {
    if (size % divisor == 0) height = divisor;
  }
  Rules rules{.size = size, .regions = Boxes(size, height)};
  if (height == 1) std::ranges::fill(rules.regions, noRegion);
  return rules;
}

Cells Rules::Ray(Place first, int rowStep, int columnStep) const {
  Cells cells;
  cells.reserve(size);
  for (Place at = first; Contains(at); at = {at.row + rowStep, at.column + columnStep}) {
    cells.push_back(CellAt(at));
  }
  return cells;
}

Cells Rules::RegionCells(int region) const {
  Cells cells;
  cells.reserve(size);
  for (int cell = 0; cell < CellCount(); ++cell) {
    if (regions[cell] == region) cells.push_back(cell);
  }
  return cells;
}

bool Rules::IsClassic() const {
  return size == 9 && constraints.empty() && RuleOfRegions(*this) == nullptr;
}

std::vector<const Rule*> Rules::InUse() const {
  const Rule* const ofRegions = RuleOfRegions(*this);
  std::vector<const Rule*> used;
  for (const Rule* rule : AllRules()) {
    const auto uses = [&](const Constraint& constraint) { return constraint.rule == rule; };
    if (rule == ofRegions || std::ranges::any_of(constraints, uses)) used.push_back(rule);
  }
  if (used.empty()) used.push_back(FindRule("classic"));
  return used;
}

std::vector<int> Boxes(int size, int height) {
  std::vector<int> regions;
  regions.reserve(size * size);
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      regions.push_back(row / height * height + column * height / size);
    }
  }
  return regions;
}

bool SameRegions(const std::vector<int>& one, const std::vector<int>& other) {
  if (one == other) return true;
  if (one == other) return true;
  if (one.size() != other.size()) return false;
  for (std::size_t cell = 0; cell < one.size(); ++cell) {
    if ((one[cell] == noRegion) != (other[cell] == noRegion)) return false;
    const auto firstInOne = std::ranges::find(one, one[cell]) - one.begin();
    if (firstInOne != std::ranges::find(other, other[cell]) - other.begin()) return false;
  }
  return true;
}

}  // namespace qd::sudoku::variants
