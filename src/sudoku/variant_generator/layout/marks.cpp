#include "sudoku/variant_generator/layout/marks.h"

#include <algorithm>

namespace qd::sudoku::variants::setting {
namespace {

bool HasClueOn(const Draft& draft, Mix variants, const Cells& cells) {
  return std::ranges::any_of(draft.clues, [&](const Clue& clue) {
    return variants.Has(clue.variant) && clue.constraints[0].cells == cells;
  });
}

/// The pairs of neighbours that have room for a mark, in a random order.
std::vector<Cells> FreeBorders(const Draft& draft, Random& random) {
  const std::vector<bool> onLine = draft.Covered(lineVariants);
  std::vector<Cells> borders;
  for (int cell = 0; cell < draft.CellCount(); ++cell) {
    for (const int next : Neighbours(draft.grid, cell)) {
      if (next < cell || (onLine[cell] && onLine[next])) continue;
      if (!HasClueOn(draft, {Variant::Kropki, Variant::Xv}, {cell, next})) {
        borders.push_back({cell, next});
      }
    }
  }
  random.Shuffle(borders);
  return borders;
}

void PlantXv(Draft& draft, Random& random) {
  std::vector<Cells> borders = FreeBorders(draft, random);
  borders.resize(std::min<std::size_t>(borders.size(), draft.CellCount() / 4));
  for (const Cells& border : borders) {
    draft.Plant({Variant::Xv, {Use("xv", border, random.Below(2) == 0 ? 5 : 10)}}, random);
  }
}

void ReadXv(Draft& draft, Random& random) {
  for (const Cells& border : FreeBorders(draft, random)) {
    const int sum = draft.SumOf(border);
    if (sum == 5 || sum == 10) draft.clues.push_back({Variant::Xv, {Use("xv", border, sum)}});
  }
}

void ReadDots(Draft& draft, Random& random) {
  for (const Cells& border : FreeBorders(draft, random)) {
    const auto [low, high] = std::minmax(draft.solution[border[0]], draft.solution[border[1]]);
    if (high != 2 * low && high != low + 1) continue;
    const bool black = high == 2 * low && (low > 1 || random.Below(2) == 0);
    draft.clues.push_back({Variant::Kropki, {Use(black ? "ratio" : "difference", border)}});
  }
}

void ReadParities(Draft& draft, Random& random) {
  const std::vector<bool> onLine = draft.Covered(lineVariants);
  int pairsLeft = draft.CellCount() / 5;
  for (const int cell : Shuffled(draft.CellCount() / 2, random)) {
    const int twin = Twin(draft.grid, cell);
    if (onLine[cell] || onLine[twin] || --pairsLeft < 0) continue;
    Clue clue{Variant::OddEven};
    for (const int marked : {cell, twin}) {
      clue.constraints.push_back(Use(draft.solution[marked] % 2 == 1 ? "odd" : "even", {marked}));
    }
    draft.clues.push_back(std::move(clue));
  }
}

/// A clue outside the grid, without its value, that looks along a line from `first` on.
Constraint Outside(const Rules& grid, std::string_view rule, Place first, Place step) {
  Constraint clue = Use(rule, grid.Ray(first, step.row, step.column));
  clue.clue = {first.row - step.row, first.column - step.column};
  return clue;
}

/// Every row and column has its sum, unless other clues share the work.
void ReadSandwiches(Draft& draft, Mix mix, Random& random) {
  const auto isCrust = [&](int cell) {
    return draft.solution[cell] == 1 || draft.solution[cell] == draft.Size();
  };
  for (int index = 0; index < draft.Size(); ++index) {
    for (Constraint clue : {Outside(draft.grid, "sandwichsum", {index, 0}, {0, 1}),
                            Outside(draft.grid, "sandwichsum", {0, index}, {1, 0})}) {
      if (mix.Size() - (mix & gridVariants).Size() > 1 && random.Below(2) == 0) continue;
      const auto first = std::ranges::find_if(clue.cells, isCrust) + 1;
      clue.value = draft.SumOf({first, std::find_if(first, clue.cells.end(), isCrust)});
      draft.clues.push_back({Variant::Sandwich, {std::move(clue)}});
    }
  }
}

/// The diagonals that have no clue yet, each with its twin, in a random order. They all point the
/// same way round the grid, so that no two clues want one place.
std::vector<Clue> FreeDiagonals(const Draft& draft, Random& random) {
  const int last = draft.Size() - 1;
  std::vector<Clue> clues;
  for (int index = 0; index < last; ++index) {
    for (const auto& [first, step] : {std::pair<Place, Place>{{index, 0}, {1, 1}},
                                      std::pair<Place, Place>{{0, last - index}, {1, -1}}}) {
      Clue clue{Variant::LittleKiller, {Outside(draft.grid, "littlekillersum", first, step)}};
      if (HasClueOn(draft, {Variant::LittleKiller}, clue.constraints[0].cells)) continue;
      if (index > 0) {
        clue.constraints.push_back(Outside(draft.grid, "littlekillersum",
                                           {last - first.row, last - first.column},
                                           {-step.row, -step.column}));
      }
      clues.push_back(std::move(clue));
    }
  }
  random.Shuffle(clues);
  return clues;
}

int DiagonalsLacking(const Draft& draft, Mix mix) {
  const auto there = std::ranges::count(draft.clues, Variant::LittleKiller, &Clue::variant);
  return (mix.Size() == 1 ? draft.Size() - 1 : draft.Size() / 2) - static_cast<int>(there);
}

void PlantDiagonals(Draft& draft, Mix mix, Random& random) {
  for (Clue& clue : FreeDiagonals(draft, random)) {
    if (DiagonalsLacking(draft, mix) == 0) return;
    for (Constraint& diagonal : clue.constraints) {
      const int length = static_cast<int>(diagonal.cells.size());
      const int low = length * (draft.Size() + 6) / 8 + random.Below(length);
      diagonal.value = random.Below(2) == 0 ? low : length * (draft.Size() + 1) - low;
    }
    draft.Plant(std::move(clue), random);
  }
}

void ReadDiagonals(Draft& draft, Mix mix, Random& random) {
  for (Clue& clue : FreeDiagonals(draft, random)) {
    if (DiagonalsLacking(draft, mix) == 0) return;
    for (Constraint& diagonal : clue.constraints) diagonal.value = draft.SumOf(diagonal.cells);
    draft.clues.push_back(std::move(clue));
  }
}

}  // namespace

void PlantMarks(Draft& draft, Mix mix, Random& random) {
  if (mix.Has(Variant::LittleKiller)) PlantDiagonals(draft, mix, random);
  if (mix.Has(Variant::Xv)) PlantXv(draft, random);
}

void ReadMarks(Draft& draft, Mix mix, Random& random) {
  if (mix.Has(Variant::LittleKiller)) ReadDiagonals(draft, mix, random);
  if (mix.Has(Variant::Xv)) ReadXv(draft, random);
  if (mix.Has(Variant::Kropki)) ReadDots(draft, random);
  if (mix.Has(Variant::OddEven)) ReadParities(draft, random);
  if (mix.Has(Variant::Sandwich)) ReadSandwiches(draft, mix, random);
}

}  // namespace qd::sudoku::variants::setting
