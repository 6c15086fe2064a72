#include "sudoku/variant_generator/layout/layout.h"

#include "sudoku/variant_generator/filler.h"
#include "sudoku/variant_generator/layout/cages.h"
#include "sudoku/variant_generator/layout/jigsaw.h"
#include "sudoku/variant_generator/layout/lines.h"
#include "sudoku/variant_generator/layout/marks.h"

namespace qd::sudoku::variants::setting {
namespace {

Constraint Window(const Rules& grid, Place corner, Place extent) {
  Cells cells;
  for (int index = 0; index < grid.size; ++index) {
    cells.push_back(
        grid.CellAt({corner.row + index / extent.column, corner.column + index % extent.column}));
  }
  return Use("extraregion", std::move(cells));
}

/// The usual four windows. A grid of size 6 has room for two that do not touch.
std::vector<Constraint> Windows(const Rules& grid) {
  if (grid.size == 6) return {Window(grid, {1, 0}, {3, 2}), Window(grid, {2, 4}, {3, 2})};
  return {Window(grid, {1, 1}, {3, 3}), Window(grid, {1, 5}, {3, 3}), Window(grid, {5, 1}, {3, 3}),
          Window(grid, {5, 5}, {3, 3})};
}

void AddGridRules(Draft& draft, Mix mix, Random& random) {
  const auto add = [&](Variant variant, std::initializer_list<std::string_view> rules) {
    if (!mix.Has(variant)) return;
    draft.clues.push_back({variant});
    for (const std::string_view rule : rules) draft.clues.back().constraints.push_back(Use(rule));
  };
  if (mix.Has(Variant::Jigsaw)) draft.grid.regions = JigsawRegions(draft.Size(), random);
  if (mix.Has(Variant::Windoku)) draft.clues.push_back({Variant::Windoku, Windows(draft.grid)});
  add(Variant::Diagonal, {"diagonal-", "diagonal+"});
  add(Variant::AntiKnight, {"antiknight"});
  add(Variant::AntiKing, {"antiking"});
  add(Variant::Nonconsecutive, {"nonconsecutive"});
}

}  // namespace

std::optional<Draft> LayOut(int size, Mix mix, Level level, Random& random) {
  Draft draft{.grid = Rules::OfSize(size), .givens = Values(size * size)};
  AddGridRules(draft, mix, random);
  // Some jigsaws cannot be filled, so it is quicker to try another than to insist.
  const int patience = mix.Has(Variant::Jigsaw) ? 120 : 6000;
  std::optional<Values> solution = Fill(draft.AllRules(), random, patience);
  if (!solution) return std::nullopt;
  draft.solution = std::move(*solution);
  AddLines(draft, mix, random);
  PlantMarks(draft, mix, random);
  ReadMarks(draft, mix, random);
  if (mix.Has(Variant::Killer) && !AddCages(draft, level, random)) return std::nullopt;
  return draft;
}

}  // namespace qd::sudoku::variants::setting
