#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <map>
#include <stdexcept>

#include "coach/audit.h"
#include "coach/library_case.h"
#include "common/text.h"
#include "sudoku/coach/coach.h"
#include "sudoku/formats/reader.h"
#include "sudoku/generator/generator.h"
#include "sudoku/solver/solver.h"
#include "tools/arguments.h"

namespace qd::sudoku {
namespace {

constexpr std::string_view usage = R"(Checks the coach. Exits with 1 if anything is missed or wrong.

  coach-audit library FILE [CODE]    find the step of each case of a HoDoKu regression library
  coach-audit hints SOURCE COUNT     follow hints to the end, checking and timing each
  coach-audit all SOURCE COUNT       check every step of every technique at one board on the way

SOURCE is a file, from which COUNT puzzles are taken at even distances, or a seed from which they
are generated, all minimal. CODE is the start of the codes to check, such as 07.
)";

using Clock = std::chrono::steady_clock;

double MillisecondsSince(Clock::time_point start) {
  return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// Checks steps, reports the faulty ones, and counts them by technique.
class Tally {
 public:
  void Check(const Step& step, const CandidateState& state, const Grid& solution) {
    ++steps_[step.technique];
    const std::string fault = Fault(step, state, solution);
    if (fault.empty()) return;
    ++faults_;
    fmt::print("WRONG {} {}: {}: {}\n", state.Values().ToLine(), step.technique->name, fault,
               step.text);
  }

  /// Prints the counts, and returns whether all was well.
  bool Report() const {
    std::int64_t total = 0;
    for (const auto& [technique, count] : steps_) {
      fmt::print("{:>10} {}\n", count, technique->name);
      total += count;
    }
    fmt::print("{} steps checked, {} wrong\n", total, faults_);
    return faults_ == 0;
  }

 private:
  std::map<const Technique*, std::int64_t> steps_;
  std::int64_t faults_ = 0;
};

bool CheckLibrary(const std::string& path, const std::string& codeStart) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  Tally tally;
  int cases = 0;
  int passed = 0;
  double slowest = 0;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with(":" + codeStart)) continue;
    const LibraryCase test = LibraryCase::Parse(line);
    const Clock::time_point start = Clock::now();
    const std::vector<Step> steps = AllSteps(test.position, *test.technique);
    slowest = std::max(slowest, MillisecondsSince(start));
    const CandidateState state(test.position);
    const Grid solution = Solve(test.position.givens).solution;
    for (const Step& step : steps) tally.Check(step, state, solution);
    const auto matches = [&](const Step& step) { return test.Matches(step); };
    ++cases;
    if (test.mustFail ? steps.empty() : std::any_of(steps.begin(), steps.end(), matches)) {
      ++passed;
    } else {
      fmt::print("MISSED {} {}\n", test.technique->name, line);
    }
  }
  const bool sound = tally.Report();
  fmt::print("{} of {} cases pass; the slowest took {:.0f} ms\n", passed, cases, slowest);
  return sound && passed == cases;
}

std::vector<Grid> Puzzles(const std::string& source, std::int64_t count) {
  if (const auto seed = ParseInteger(source)) {
    std::vector<Random> randoms;
    for (int index = 0; index < count; ++index) randoms.push_back(Random::Stream(*seed, index));
    return MakePuzzles(randoms, Symmetry::None);
  }
  const std::vector<Record> records = ReadFile(source);
  count = std::min<std::int64_t>(count, std::ssize(records));
  std::vector<Grid> puzzles;
  for (std::int64_t index = 0; index < count; ++index) {
    const Record& record = records[index * std::ssize(records) / count];
    if (!record.error.empty()) {
      throw std::runtime_error(fmt::format("{}:{}: {}", source, record.line, record.error));
    }
    puzzles.push_back(record.position.givens);
  }
  return puzzles;
}

Uniqueness UniquenessOf(const Answer& answer) {
  return answer.count == Solutions::One ? Uniqueness::Proven : Uniqueness::Unknown;
}

bool CheckHints(const std::vector<Grid>& puzzles) {
  Tally tally;
  std::vector<float> times;
  int unfinished = 0;
  for (const Grid& puzzle : puzzles) {
    const Answer answer = Solve(puzzle);
    CandidateState state(puzzle);
    while (!state.IsFull()) {
      const Clock::time_point start = Clock::now();
      const std::optional<Step> step = NextStep(state, UniquenessOf(answer));
      times.push_back(static_cast<float>(MillisecondsSince(start)));
      if (!step) break;
      tally.Check(*step, state, answer.solution);
      state.Apply(*step);
    }
    if (answer.count == Solutions::One && !state.IsFull()) ++unfinished;
  }
  const bool sound = tally.Report();
  fmt::print("{} puzzles, {} with one solution left unfinished\n", puzzles.size(), unfinished);
  if (times.empty()) return sound;
  std::sort(times.begin(), times.end());
  for (const double share : {50.0, 99.0, 99.9, 99.99, 100.0}) {
    const auto index =
        static_cast<std::size_t>(static_cast<double>(times.size() - 1) * share / 100);
    fmt::print("{}% of hints within {:.3f} ms\n", share, times[index]);
  }
  return sound && unfinished == 0;
}

bool CheckAllSteps(const std::vector<Grid>& puzzles) {
  Tally tally;
  Random random(1);
  for (const Grid& puzzle : puzzles) {
    const Grid solution = Solve(puzzle).solution;
    // The board before a step that is harder than a single, if the puzzle has one.
    CandidateState state(puzzle);
    CandidateState chosen = state;
    int boards = 0;
    for (const Step& step : Explain({.givens = puzzle})) {
      if (step.technique->family != Family::Singles && random.Below(++boards) == 0) chosen = state;
      state.Apply(step);
    }
    if (boards == 0) continue;
    for (const Technique& technique : AllTechniques()) {
      if (technique.family == Family::Forcing) continue;
      for (const Step& step : AllSteps(PositionOf(chosen), technique)) {
        tally.Check(step, chosen, solution);
      }
    }
  }
  return tally.Report();
}

int Run(const std::vector<std::string>& words) {
  if ((words.size() == 2 || words.size() == 3) && words[0] == "library") {
    return CheckLibrary(words[1], words.size() == 3 ? words[2] : "") ? 0 : 1;
  }
  const std::int64_t count = words.size() == 3 ? ParseInteger(words[2]).value_or(0) : 0;
  if (count > 0 && words[0] == "hints") return CheckHints(Puzzles(words[1], count)) ? 0 : 1;
  if (count > 0 && words[0] == "all") return CheckAllSteps(Puzzles(words[1], count)) ? 0 : 1;
  fmt::print(stderr, "{}", usage);
  return 2;
}

}  // namespace
}  // namespace qd::sudoku

int main(int argc, char** argv) { return qd::RunTool("coach-audit", argc, argv, qd::sudoku::Run); }
