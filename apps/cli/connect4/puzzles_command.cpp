#include <fmt/core.h>

#include <set>

#include "cli/commands.h"
#include "cli/connect4/batch.h"
#include "cli/display.h"
#include "cli/ordered_pool.h"
#include "common/random.h"
#include "connect4/board/notation.h"
#include "connect4/puzzles/generator.h"

namespace qd::cli {
namespace {

using namespace connect4;

class PuzzlesCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Make puzzles that have one right column at each turn"),
                     "quadrille connect4 puzzles -n 10 --level medium");
    options.Number("-n,--count", count_, 0, 1'000'000, Tr("How many (default: 1)"));
    options.Choice("--level", level_, NamesOf(allPuzzleLevels, PuzzleLevelName),
                   Tr("How far one must see"));
    options.Choice("--theme", theme_, NamesOf(allPuzzleThemes, PuzzleThemeName),
                   Tr("The idea that they lead to"));
    options.Seed(seed_);
    options.Threads(threads_);
    options.Json(json_);
  }

  Exit Run() override {
    if (const auto reason = WhyImpossible(WishFor(0))) throw UsageError(*reason);
    Display display(Tr("Generating"));
    std::set<std::uint64_t> printed;
    OrderedPool pool(threads_, 1);
    for (std::int64_t index = 0; index < count_; ++index) {
      pool.Submit(1, [&, index]() -> OrderedPool::Delivery {
        return [&, index, puzzle = GeneratePuzzle(WishFor(index))]() mutable {
          // Deliveries come in order, so what replaces a repeat does not depend on the threads.
          for (PuzzleWish wish = WishFor(index); !printed.insert(puzzle.Key()).second;) {
            wish.seen.push_back(puzzle.Key());
            puzzle = GeneratePuzzle(wish);
          }
          display.Show(Line(puzzle), index + 1, count_);
        };
      });
    }
    pool.Drain();
    return Exit::Done;
  }

 private:
  PuzzleWish WishFor(std::int64_t index) const {
    // Mix(0) is 0, so the first puzzle is the seed's own.
    return {seed_ ^ Random::Mix(index), ParsePuzzleLevel(level_), ParsePuzzleTheme(theme_)};
  }

  std::string Line(const Puzzle& puzzle) const {
    const std::string moves = FormatMoves(puzzle.BoardAfter());
    if (json_) {
      return fmt::format(
          R"({{"moves": "{}", "solution": {}, "goal": "{}", "theme": "{}", "level": "{}"}})"
          "\n",
          moves, JsonColumns(puzzle.solution), PuzzleGoalName(puzzle.goal),
          PuzzleThemeName(puzzle.theme), PuzzleLevelName(puzzle.level));
    }
    const Board end = puzzle.BoardAfter(static_cast<int>(puzzle.solution.size()));
    return fmt::format("{} {}\n", moves, FormatMoves(end).substr(moves.size()));
  }

  std::int64_t count_ = 1;
  std::string level_;
  std::string theme_;
  std::uint64_t seed_ = 0;
  int threads_ = 1;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeConnect4Puzzles() { return std::make_unique<PuzzlesCommand>(); }

}  // namespace qd::cli
