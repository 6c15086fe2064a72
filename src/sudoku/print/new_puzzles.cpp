#include "sudoku/print/new_puzzles.h"

#include <algorithm>
#include <stdexcept>

#include "common/random.h"
#include "sudoku/generator/graded.h"
#include "sudoku/variant_generator/generator.h"

namespace qd::sudoku {

bool PuzzleOrder::IsClassic() const {
  return size == 9 && std::ranges::count(rules, "classic") == std::ssize(rules);
}

std::optional<std::string> PuzzleOrder::WhyImpossible() const {
  if (IsClassic()) return std::nullopt;
  if (auto reason = variants::WhyImpossible({size, rules})) return reason;
  for (const Level level : levels) {
    if (auto reason = variants::WhyImpossible({size, rules, level})) return reason;
  }
  return std::nullopt;
}

std::vector<Level> PuzzleOrder::UsualLevels(bool worksheet) const {
  std::vector<Level> usual = {Level::Medium};
  if (worksheet) usual.assign(worksheetLevels.begin(), worksheetLevels.end());
  if (IsClassic() || variants::WhyImpossible({size, rules})) return usual;
  const std::vector<Level> offered = variants::LevelsOf(size, rules);
  std::erase_if(usual, [&](Level level) { return std::ranges::count(offered, level) == 0; });
  if (usual.empty()) usual = {variants::LevelOf({size, rules})};
  return usual;
}

Level PuzzleOrder::LevelAt(int index) const {
  const int kinds = static_cast<int>(levels.size());
  if (kinds == 0) throw std::invalid_argument("new puzzles need a level");
  return levels[kinds <= perPage ? index % perPage * kinds / perPage : index % kinds];
}

BookletPuzzle NewPuzzle(const PuzzleOrder& order, int index, CancelToken cancel) {
  cancel.ThrowIfRequested();
  const Level level = order.LevelAt(index);
  const std::uint64_t seed = order.seed ^ Random::Mix(index);
  if (order.IsClassic()) return {{.givens = Generate({.level = level}, seed, cancel)}, level};
  return {{}, level, variants::Generate({order.size, order.rules, level}, seed, cancel)};
}

std::vector<BookletPuzzle> NewPuzzles(const PuzzleOrder& order, const BookletProgress& progress,
                                      CancelToken cancel) {
  std::vector<BookletPuzzle> puzzles;
  for (int index = 0; index < order.count; ++index) {
    puzzles.push_back(NewPuzzle(order, index, cancel));
    if (progress) progress(index + 1, order.count);
  }
  return puzzles;
}

}  // namespace qd::sudoku
