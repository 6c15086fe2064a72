#include "sudoku/variant_generator/generator.h"

#include <algorithm>
#include <stdexcept>

#include "common/translate.h"
#include "sudoku/generator/graded.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_generator/layout/layout.h"
#include "sudoku/variant_generator/setter.h"

namespace qd::sudoku::variants {
namespace {

/// Far more than any wish needs. It is there so that a fault cannot hang a game.
constexpr int mostTries = 200'000;

/// The constraints stand by rule, as a reader gives them, and then from the top left.
Puzzle Publish(const setting::Draft& draft) {
  Puzzle puzzle = Puzzle::OfSize(draft.Size());
  puzzle.rules = draft.AllRules();
  puzzle.givens = draft.givens;
  const auto rank = [](const Rule* rule) { return std::ranges::find(AllRules(), rule); };
  std::ranges::sort(puzzle.rules.constraints, [&](const Constraint& one, const Constraint& other) {
    return one.rule != other.rule ? rank(one.rule) < rank(other.rule) : one.cells < other.cells;
  });
  return puzzle;
}

Puzzle ClassicPuzzle(Level level, std::uint64_t seed, CancelToken cancel) {
  Puzzle puzzle = Puzzle::OfSize(9);
  const Grid grid = sudoku::Generate({.level = level}, seed, cancel);
  puzzle.givens.assign(grid.Digits().begin(), grid.Digits().end());
  return puzzle;
}

}  // namespace

Puzzle Generate(const Wish& wish, std::uint64_t seed, CancelToken cancel) {
  if (const auto reason = WhyImpossible(wish)) throw std::invalid_argument(*reason);
  const setting::Mix mix = setting::Mix::Of(wish.rules);
  const Level level = LevelOf(wish);
  if (wish.size == 9 && mix.Size() == 0) return ClassicPuzzle(level, seed, cancel);
  // Each level has a stream of its own, or one seed would give them all the same solution.
  Random random = Random::Stream(seed, static_cast<std::uint64_t>(level));
  for (int tries = 0; tries < mostTries; ++tries) {
    cancel.ThrowIfRequested();
    std::optional<setting::Draft> draft = setting::LayOut(wish.size, mix, level, random);
    if (draft && setting::Setter(*draft, mix, level, random, cancel).Run()) return Publish(*draft);
  }
  throw std::runtime_error(Tr("no such puzzle was found; try another seed or level"));
}

}  // namespace qd::sudoku::variants
