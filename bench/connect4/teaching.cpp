#include "connect4/coach/explanation.h"
#include "connect4/puzzles/generator.h"
#include "connect4_coach/games.h"
#include "measures.h"
#include "timings.h"

namespace qd::connect4::bench {

void TimeExplanations(int positions, std::uint64_t seed) {
  Random random(seed);
  Engine player;
  Timings solved;
  Timings explained;
  for (int index = 0; index < positions; ++index) {
    const Board game = GameOfLevels(player, Shape(), random);
    const Board board = FirstDiscs(game, random.Below(game.DiscCount()));
    solved.Time(board, [&] { Engine().Solve(board); });
    explained.Time(board, [&] {
      Engine engine;
      Explain(engine, board, {}, noTimeLimit);
    });
  }
  solved.Print("positions solved");
  explained.Print("positions explained");
}

void TimePuzzles(int puzzles, std::uint64_t seed) {
  const auto time = [&](PuzzleWish wish, std::string_view name) {
    Timings timings;
    for (wish.seed = seed; wish.seed < seed + puzzles; ++wish.seed) {
      timings.Time(fmt::format("seed {}", wish.seed), [&] { GeneratePuzzle(wish); });
    }
    timings.Print(name);
  };
  for (const PuzzleLevel level : allPuzzleLevels) time({.level = level}, PuzzleLevelName(level));
  for (const PuzzleTheme theme : allPuzzleThemes) time({.theme = theme}, PuzzleThemeName(theme));
}

}  // namespace qd::connect4::bench
