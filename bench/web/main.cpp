// The same work for the engines, natively and as WebAssembly. apps/web/page/bench compares the two.

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "connect4/board/notation.h"
#include "connect4/engine/engine.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/graded.h"
#include "sudoku/solver/solver.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"

namespace qd {
namespace {

namespace variants = sudoku::variants;

const std::vector<sudoku::Grid>& MinimalPuzzles() {
  static const std::vector<sudoku::Grid> puzzles = [] {
    Random random(1);
    std::vector<sudoku::Grid> made(400);
    for (sudoku::Grid& puzzle : made) puzzle = MakePuzzle(random, sudoku::Symmetry::None, true);
    return made;
  }();
  return puzzles;
}

std::vector<variants::Puzzle> NewVariants() {
  std::vector<variants::Puzzle> puzzles;
  for (const char* kind : {"killer", "jigsaw", "thermo,arrow", "kropki"}) {
    for (const std::uint64_t seed : {1, 2}) {
      puzzles.push_back(variants::Generate({.rules = variants::SplitRules(kind)}, seed));
    }
  }
  return puzzles;
}

const std::vector<variants::Puzzle>& Variants() {
  static const std::vector<variants::Puzzle> puzzles = NewVariants();
  return puzzles;
}

// Each gives a number that depends on its answers, so that the two builds can be seen to agree.

std::int64_t SolveClassic() {
  std::int64_t sum = 0;
  for (int round = 0; round < 20; ++round) {
    for (const sudoku::Grid& puzzle : MinimalPuzzles()) sum += Solve(puzzle).solution.Digits()[0];
  }
  return sum;
}

std::int64_t GenerateClassic() {
  std::int64_t sum = 0;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (const sudoku::Level level : sudoku::allLevels) {
      sum += sudoku::Generate({.level = level}, seed).Filled().Size();
    }
  }
  return sum;
}

std::int64_t RateClassic() {
  std::int64_t sum = 0;
  for (const sudoku::Grid& puzzle : MinimalPuzzles()) sum += Rate(puzzle).tenths;
  return sum;
}

std::int64_t SolveVariants() {
  std::int64_t sum = 0;
  for (int round = 0; round < 40; ++round) {
    for (const variants::Puzzle& puzzle : Variants()) {
      sum += Solve(puzzle.rules, puzzle.Candidates()).solution.front();
    }
  }
  return sum;
}

std::int64_t GenerateVariants() {
  std::int64_t sum = 0;
  for (const variants::Puzzle& puzzle : NewVariants()) sum += std::ranges::count(puzzle.givens, 0);
  return sum;
}

std::int64_t ExplainVariants() {
  std::int64_t sum = 0;
  for (int round = 0; round < 5; ++round) {
    for (const variants::Puzzle& puzzle : Variants()) {
      sum += std::ssize(variants::Coach(puzzle.rules).Explain(puzzle.givens).steps);
    }
  }
  return sum;
}

std::int64_t SolveConnectFour() {
  connect4::Engine engine({.memoryMib = 64, .useBook = false});
  for (const char* moves : {"4444443533", "4453362217", "7422341735", "5554224333"}) {
    engine.Solve(connect4::ParseMoves(moves));
  }
  return static_cast<std::int64_t>(engine.Positions());
}

struct Work {
  const char* title;
  std::int64_t (*run)();
};

constexpr std::array works = {Work{"Sudoku: solving", SolveClassic},
                              Work{"Sudoku: generating", GenerateClassic},
                              Work{"Sudoku: rating", RateClassic},
                              Work{"Variants: solving", SolveVariants},
                              Work{"Variants: generating", GenerateVariants},
                              Work{"Variants: hints", ExplainVariants},
                              Work{"Connect Four: exact search", SolveConnectFour}};

}  // namespace

#ifdef __EMSCRIPTEN__
namespace embedded {
std::string_view Connect4Book() { return {}; }
}  // namespace embedded
#endif

}  // namespace qd

extern "C" double DoWork(std::size_t index) {
  return static_cast<double>(qd::works.at(index).run());
}

/// Prints each work's title, its number, and the least processor time of some rounds, in ms.
int main() {
  for (std::size_t index = 0; index < qd::works.size(); ++index) {
    const double answer = DoWork(index);
    std::array<std::clock_t, 3> times{};
    for (std::clock_t& time : times) {
      const std::clock_t start = std::clock();
      DoWork(index);
      time = std::clock() - start;
    }
    fmt::print("{}\t{}\t{}\n", qd::works[index].title, answer,
               1000.0 * static_cast<double>(std::ranges::min(times)) / CLOCKS_PER_SEC);
  }
}
