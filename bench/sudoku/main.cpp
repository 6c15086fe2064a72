#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include "common/text.h"
#include "puzzle_set.h"
#include "race.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/vector_path.h"
#include "support/paths.h"

namespace qd::bench {
namespace {

constexpr std::string_view usage = R"(Usage: sudoku_bench [OPTION VALUE]... [FILE]...
Races `quadrille sudoku` against other programs, and prints the table of ratios.

  --tdoku PROGRAM    run as `PROGRAM 2 < puzzles > answers`, like tdoku's example/solve.c
  --schoku PROGRAM   run as `PROGRAM -t1 -rM puzzles answers`
  --qqwing PROGRAM   also races the generators; with no peer named, `qqwing` is used
  --ms N             the length of each run in milliseconds (200)
  --rounds N         the runs of each program, of which the best counts (3)

With no FILE it takes the public sets in $QUADRILLE_TEST_DATA/sudoku, or else generates a set.
)";

struct Settings {
  std::vector<Entrant> solvers;
  std::vector<Entrant> generators;
  std::vector<std::string> files;
  int milliseconds = 200;
  int rounds = 3;
};

void AddQqwing(Settings& settings, const std::string& program) {
  settings.solvers.push_back({"qqwing", {program, "--solve", "--count-solutions", "--one-line"}});
  settings.generators.push_back({"qqwing", {program, "--generate", "{count}", "--one-line"}});
}

int Positive(const std::string& text) {
  const std::int64_t number = ParseInteger(text).value_or(0);
  if (number >= 1 && number <= 100'000) return static_cast<int>(number);
  throw std::invalid_argument(Quoted(text) + " is not a number from 1 to 100000");
}

Settings ReadSettings(const std::vector<std::string>& arguments) {
  Settings settings;
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    const std::string& name = *argument;
    if (!name.starts_with('-')) {
      settings.files.push_back(name);
    } else if (++argument == arguments.end()) {
      throw std::invalid_argument(name + " needs a value");
    } else if (name == "--tdoku") {
      settings.solvers.push_back({"tdoku", {*argument, "2"}});
    } else if (name == "--schoku") {
      settings.solvers.push_back({"Schoku", {*argument, "-t1", "-rM", "{in}", "{out}"}});
    } else if (name == "--qqwing") {
      AddQqwing(settings, *argument);
    } else if (name == "--ms") {
      settings.milliseconds = Positive(*argument);
    } else if (name == "--rounds") {
      settings.rounds = Positive(*argument);
    } else {
      throw std::invalid_argument("there is no option " + name);
    }
  }
  if (settings.solvers.empty()) AddQqwing(settings, "qqwing");
  return settings;
}

std::vector<PuzzleSet> ChooseSets(const std::vector<std::string>& files) {
  std::vector<PuzzleSet> sets;
  for (const std::string& file : files) sets.push_back(PuzzleSet::FromFile(file));
  if (!sets.empty()) return sets;
  for (const char* name : {"easy", "17-clue", "top1465", "hardest-11plus", "two-or-more"}) {
    const auto path = test::PublicDataPath(fmt::format("sudoku/{}.txt", name));
    if (path) sets.push_back(PuzzleSet::FromFile(*path));
  }
  if (!sets.empty()) return sets;
  std::vector<Random> randoms;
  for (int index = 0; index < 2000; ++index) randoms.push_back(Random::Stream(1, index));
  sets.emplace_back("random minimal", sudoku::MakePuzzles(randoms, sudoku::Symmetry::None));
  return sets;
}

/// Quadrille on one thread and on two, and then the peers.
std::vector<Entrant> Field(const std::vector<std::string>& arguments, const Entrant& traits,
                           const std::vector<Entrant>& peers) {
  std::vector<Entrant> field;
  for (const char* threads : {"1", "2"}) {
    Entrant& entrant = field.emplace_back(traits);
    entrant.command = {test::ProgramPath("quadrille"), "sudoku"};
    entrant.command.insert(entrant.command.end(), arguments.begin(), arguments.end());
    entrant.command.insert(entrant.command.end(), {"--threads", threads});
  }
  field.insert(field.end(), peers.begin(), peers.end());
  return field;
}

void PrintHeading(std::string_view title, const std::vector<Entrant>& peers) {
  fmt::print("\n| {:<16} | {:>10} ", title, "Quadrille");
  for (const Entrant& peer : peers) fmt::print("| {:>10} ", peer.name);
  fmt::print("| {:>10} | 2 threads |\n|{:-<18}", "Ratio", "");
  for (std::size_t column = 0; column < peers.size() + 2; ++column) fmt::print("|{:->12}", ":");
  fmt::print("|{:->11}|\n", ":");
}

void PrintRow(std::string_view name, const std::vector<double>& rates) {
  const std::span<const double> peers = std::span(rates).subspan(2);
  fmt::print("| {:<16} | {:>10.0f} ", name, rates[0]);
  for (const double rate : peers) fmt::print("| {:>10.0f} ", rate);
  fmt::print("| {:>9.2f}x | {:>8.2f}x |\n", rates[0] / std::ranges::max(peers),
             rates[1] / rates[0]);
  std::fflush(stdout);
}

void Compare(const Settings& settings) {
  const Race race(settings.milliseconds / 1000.0, settings.rounds);
  std::vector<PuzzleSet> sets = ChooseSets(settings.files);
  fmt::print("Puzzles a second on one thread ({} path). The ratio is to the fastest peer.\n",
             VectorPathName(sudoku::DefaultVectorPath()));

  // The exit status is 1 where a puzzle has several solutions.
  const Entrant solver{.name = "Quadrille", .worstStatus = 1, .check = CheckAnswers};
  const std::vector<Entrant> solvers = Field({"solve", "{in}"}, solver, settings.solvers);
  PrintHeading("Solving", settings.solvers);
  for (PuzzleSet& set : sets) {
    PrintRow(set.Name(), race.Rates(solvers, [&](std::int64_t count) { return set.Text(count); }));
  }

  if (settings.generators.empty()) return;
  const std::vector<Entrant> generators =
      Field({"generate", "--minimal", "-n", "{count}"}, {"Quadrille"}, settings.generators);
  PrintHeading("Generating", settings.generators);
  PrintRow("minimal", race.Rates(generators, [](std::int64_t) { return ""; }));
}

}  // namespace
}  // namespace qd::bench

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  try {
    if (std::ranges::count(arguments, "--help") > 0) {
      fmt::print("{}", qd::bench::usage);
    } else {
      qd::bench::Compare(qd::bench::ReadSettings(arguments));
    }
    return EXIT_SUCCESS;
  } catch (const std::exception& error) {
    fmt::print(stderr, "sudoku_bench: {}\n", error.what());
    return EXIT_FAILURE;
  }
}
