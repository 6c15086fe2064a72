#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "common/text.h"
#include "sudoku/variant_generator/generator.h"

namespace qd::sudoku::variants {
namespace {

constexpr std::string_view usage = R"(Usage: variant_generator_bench SEEDS [RULES]...
Prints the processor time of a new puzzle at each size and level: the median and the 95th percentile
over the seeds from 0, and then the median number of givens. With no RULES it takes every kind.
)";

double Percentile(std::vector<double> values, std::size_t percent) {
  std::ranges::sort(values);
  return values[(values.size() * percent + 99) / 100 - 1];
}

std::string Measure(const Wish& wish, std::int64_t seeds) {
  std::vector<double> times;
  std::vector<double> givens;
  for (std::int64_t seed = 0; seed < seeds; ++seed) {
    const std::clock_t start = std::clock();
    const Puzzle puzzle = Generate(wish, seed);
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    givens.push_back(puzzle.rules.CellCount() - std::ranges::count(puzzle.givens, 0));
  }
  return fmt::format("{:.1f} / {:.0f} ms, {}", Percentile(times, 50), Percentile(times, 95),
                     Percentile(givens, 50));
}

void PrintRows(const std::string& name, std::int64_t seeds) {
  const std::vector<std::string> rules = SplitRules(name);
  if (SizesOf(rules).empty()) fmt::print("{}\n", *WhyImpossible({.rules = rules}));
  for (const int size : SizesOf(rules)) {
    fmt::print("| {} | {} |", name, size);
    for (const Level level : allLevels) {
      const Wish wish{size, rules, level};
      fmt::print(" {} |", WhyImpossible(wish) ? "" : Measure(wish, seeds));
      std::fflush(stdout);
    }
    fmt::print("\n");
  }
}

int Run(std::vector<std::string> arguments) {
  const std::int64_t seeds = arguments.empty() ? 0 : ParseInteger(arguments[0]).value_or(0);
  if (seeds < 1) {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  arguments.erase(arguments.begin());
  if (arguments.empty()) {
    for (const Kind& kind : AllKinds()) arguments.emplace_back(kind.name);
  }
  fmt::print("| Rules | Size |");
  for (const Level level : allLevels) fmt::print(" {} |", LevelName(level));
  fmt::print("\n|---|--:|--:|--:|--:|--:|--:|--:|\n");
  for (const std::string& name : arguments) PrintRows(name, seeds);
  return 0;
}

}  // namespace
}  // namespace qd::sudoku::variants

int main(int count, char** arguments) {
  return qd::sudoku::variants::Run({arguments + 1, arguments + count});
}
