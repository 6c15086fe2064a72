// Checks every step that the coach makes on puzzles of any rules, and says how far it gets.
//   variant-coach-audit [--each | --steps] < PUZZLES
//   variant-coach-audit --generate COUNT
// PUZZLES has one f-puzzles object a line. --each adds a line for each puzzle, --steps its words.

#include <algorithm>
#include <ctime>
#include <iostream>

#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_generator/generator.h"
#include "sudoku/variant_solver/solver.h"
#include "tools/arguments.h"
#include "tools/variant_coach/audit.h"

namespace qd::sudoku::variants {
namespace {

constexpr double secondsAllowed = 10;

struct Totals {
  int puzzles = 0;
  int faults = 0;
  int explained = 0;
  int humanSized = 0;
  int withoutSupposition = 0;
  int belowExtreme = 0;
  /// Where the rating names another hardest technique than the path has.
  int ratedOtherwise = 0;
  double slowest = 0;
  std::vector<std::int64_t> steps = std::vector<std::int64_t>(AllTechniques().size());

  void Print() const {
    std::int64_t all = 0;
    for (const Technique& technique : AllTechniques()) {
      fmt::print("{:>9} {}\n", steps[static_cast<int>(technique.id)], technique.name);
      all += steps[static_cast<int>(technique.id)];
    }
    fmt::print("{} puzzles, {} steps, {} faults; the slowest took {:.2f} s\n", puzzles, all, faults,
               slowest);
    fmt::print("{} explained to the end within {} s\n", explained, secondsAllowed);
    fmt::print("{} of those with no supposition of more than {} facts\n", humanSized,
               Step::humanFacts);
    fmt::print("{} with none, {} below extreme\n", withoutSupposition, belowExtreme);
    fmt::print("{} below extreme are rated by another technique\n", ratedOtherwise);
  }
};

void AuditPuzzle(const Puzzle& puzzle, const std::string& detail, Totals& totals) {
  const int number = ++totals.puzzles;
  const Tally tally = Solve(puzzle.rules, puzzle.Candidates());
  if (tally.count != 1) throw PuzzleError(fmt::format("puzzle {} has no single solution", number));
  const std::clock_t start = std::clock();
  const Coach coach(puzzle.rules);
  const Path path = coach.Explain(puzzle.givens);
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  for (const std::string& fault : FaultsOf(puzzle.rules, puzzle.givens, path, tally.solution)) {
    fmt::print("FAULT in puzzle {}, {}\n", number, fault);
    ++totals.faults;
  }
  const Technique* hardest = &AllTechniques().front();
  int mostFacts = 0;
  int suppositions = 0;
  for (const Step& step : path.steps) {
    ++totals.steps[static_cast<int>(step.technique->id)];
    hardest = std::max(hardest, step.technique);
    mostFacts = std::max(mostFacts, step.facts);
    suppositions += step.facts > 0 ? 1 : 0;
    if (detail == "--steps")
      fmt::print("{} [{}] [{}] {}\n", step.technique->name, step.where, step.nudge, step.text);
  }
  if (!detail.empty()) {
    fmt::print("{} {} {:.3f} s, {} steps, {} suppositions of up to {} facts, {}\n", number,
               path.solved ? "solved" : "stuck", seconds, path.steps.size(), suppositions,
               mostFacts, hardest->name);
  }
  std::fflush(stdout);
  totals.slowest = std::max(totals.slowest, seconds);
  if (!path.solved || seconds > secondsAllowed) return;
  ++totals.explained;
  totals.humanSized += hardest->id <= TechniqueId::Supposition ? 1 : 0;
  totals.withoutSupposition += suppositions == 0 ? 1 : 0;
  if (hardest->level == Level::Extreme || path.steps.empty()) return;
  ++totals.belowExtreme;
  totals.ratedOtherwise += coach.Grade(puzzle.givens).hardest != hardest ? 1 : 0;
}

/// Goes round every kind, size and level that is offered. The dear ones sit most rounds out.
void AuditGenerated(int count, Totals& totals) {
  constexpr int roundsForDearOnes = 25;
  for (int round = 0;; ++round) {
    fmt::print(stderr, "{} puzzles, {} faults\n", totals.puzzles, totals.faults);
    for (const Kind& kind : AllKinds()) {
      const std::vector<std::string> names = SplitRules(kind.name);
      for (const int size : SizesOf(names)) {
        for (const Level level : LevelsOf(size, names)) {
          const bool dear = size > 9 || level > (size == 9 ? Level::Medium : Level::Hard);
          if (dear && round % roundsForDearOnes != 0) continue;
          if (totals.puzzles == count) return;
          AuditPuzzle(Generate({size, names, level}, totals.puzzles), "", totals);
        }
      }
    }
  }
}

int Run(const std::vector<std::string>& arguments) {
  const std::string mode = arguments.empty() ? "" : arguments[0];
  Totals totals;
  if (mode == "--generate" && arguments.size() == 2) {
    AuditGenerated(NumberArgument(arguments[1], 1), totals);
  } else if (arguments.empty() ||
             (arguments.size() == 1 && (mode == "--each" || mode == "--steps"))) {
    for (std::string line; std::getline(std::cin, line);) {
      AuditPuzzle(ReadFpuzzlesText(line), mode, totals);
    }
  } else {
    throw std::invalid_argument(
        "give --each, --steps or nothing, with puzzles on stdin; or --generate COUNT");
  }
  totals.Print();
  return totals.faults == 0 && totals.puzzles > 0 ? 0 : 1;
}

}  // namespace
}  // namespace qd::sudoku::variants

int main(int argc, char** argv) {
  return qd::RunTool("variant-coach-audit", argc, argv, qd::sudoku::variants::Run);
}
