#include "connect4/puzzles/generator.h"

#include <algorithm>

#include "common/lists.h"
#include "common/random.h"
#include "common/translate.h"
#include "connect4/puzzles/plausible_game.h"
#include "connect4/puzzles/setter.h"

namespace qd::connect4 {
namespace {

/// Earlier positions take too long to solve.
constexpr int fewestPuzzleDiscs = 14;

/// The position itself. The players seldom allow a short tactic, so for those levels it is also
/// tried with every other last move.
std::vector<Board> Starts(const Board& board, PuzzleLevel level, Random& random) {
  if (level != PuzzleLevel::Easy && level != PuzzleLevel::Medium) return {board};
  return WithEachLastMove(board, random);
}

PuzzleLevel ChooseLevel(const PuzzleWish& wish, Random& random) {
  if (wish.level) return *wish.level;
  if (wish.theme) return LevelsOf(*wish.theme).front();
  return allPuzzleLevels[random.Below(allPuzzleLevels.size())];
}

PuzzleGoal ChooseGoal(const PuzzleWish& wish, PuzzleLevel level, Random& random) {
  constexpr int puzzlesPerDraw = 5;
  const bool draw = wish.theme
                        ? wish.theme == PuzzleTheme::Defence
                        : level != PuzzleLevel::Beginner && random.Below(puzzlesPerDraw) == 0;
  return draw ? PuzzleGoal::Draw : PuzzleGoal::Win;
}

}  // namespace

std::optional<std::string> WhyImpossible(const PuzzleWish& wish) {
  if (!wish.level || !wish.theme) return std::nullopt;
  std::vector<std::string> names;
  for (const PuzzleLevel level : LevelsOf(*wish.theme)) {
    if (level == wish.level) return std::nullopt;
    names.emplace_back(PuzzleLevelName(level));
  }
  return Tr("the theme {theme} has no puzzles at the level {level}, only at {levels}",
            Arg("theme", PuzzleThemeName(*wish.theme)), Arg("level", PuzzleLevelName(*wish.level)),
            Arg("levels", AndList(names)));
}

Puzzle GeneratePuzzle(const PuzzleWish& wish, CancelToken cancel) {
  if (const auto reason = WhyImpossible(wish)) throw std::invalid_argument(*reason);
  Random random = Random::Stream(wish.seed, 0);
  const PuzzleLevel level = ChooseLevel(wish, random);
  const PuzzleGoal goal = ChooseGoal(wish, level, random);
  // Each level has its own games, or a seed's easy puzzle would be the end of its hard one.
  random = Random::Stream(random.Next(), static_cast<int>(level));
  const auto fits = [&](const Puzzle& puzzle) {
    return puzzle.level == level && wish.theme.value_or(puzzle.theme) == puzzle.theme &&
           std::ranges::count(LevelsOf(puzzle.theme), level) > 0 &&
           std::ranges::count(wish.seen, puzzle.Key()) == 0;
  };
  PuzzleSetter setter(cancel);
  while (true) {
    cancel.ThrowIfRequested();
    // From the end, so that each position finds the next one solved.
    for (Board board = PlausibleGame(random, cancel); board.DiscCount() >= fewestPuzzleDiscs;
         board.TakeBack()) {
      for (const Board& start : Starts(board, level, random)) {
        if (!setter.MayBe(start, goal, level)) continue;
        const auto puzzle = setter.Set(start, goal);
        if (puzzle && fits(*puzzle)) return *puzzle;
      }
      if (level == PuzzleLevel::Beginner) break;
    }
  }
}

PuzzleWish DailyPuzzleWish(Date date) {
  using enum PuzzleLevel;
  constexpr std::array byWeekday = {Easy, Medium, Medium, Medium, Hard, Hard, Expert};
  // Apart from the small seeds that people type.
  return {.seed = Random::Mix(static_cast<std::uint64_t>(date.days)),
          .level = byWeekday[date.Weekday()]};
}

}  // namespace qd::connect4
