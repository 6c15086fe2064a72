#include "cli/sudoku/tally.h"

#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/formats/variant_record.h"
#include "sudoku/rules/primitives.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::cli {
namespace {

namespace variants = sudoku::variants;

std::string DescribeRepeats(const variants::Puzzle& puzzle) {
  std::vector<char> repeats(puzzle.givens.size());
  for (const variants::Distinct& group : variants::Reduce(puzzle.rules).distincts) {
    for (const int one : group.cells) {
      for (const int other : group.cells) {
        repeats[one] |=
            one != other && puzzle.givens[one] != 0 && puzzle.givens[one] == puzzle.givens[other];
      }
    }
  }
  std::vector<std::string> cells;
  for (int cell = 0; cell < std::ssize(repeats); ++cell) {
    if (repeats[cell] != 0) cells.push_back(CellName(puzzle.rules, cell));
  }
  return cells.empty() ? "" : Tr("the givens clash at {cells}", Arg("cells", AndList(cells)));
}

std::string RemarkOnSeveral(const variants::Puzzle& puzzle, bool candidates,
                            const variants::SearchOptions& options) {
  const std::vector<variants::Digits> noted = puzzle.NotedCandidates();
  const bool hasNotes = puzzle.notes != std::vector<variants::Digits>(noted.size());
  if (!candidates && hasNotes &&
      variants::Solve(puzzle.rules, noted, {.progress = options.progress}).count == 1) {
    return Tr("the notes in the input leave just one solution; --candidates makes them bind");
  }
  if (puzzle.prose.empty() && puzzle.drawings.empty()) return "";
  return Tr("the puzzle may have rules that are only in its words or drawings, which do not bind");
}

}  // namespace

std::string CellName(const variants::Rules& rules, int cell) {
  return Lowercase(rules.PlaceOf(cell).Name());
}

void DeclareCandidates(Options& options, bool& candidates) {
  options.Flag("--candidates", candidates,
               Tr("Make a player's notes and digits in the input bind"));
}

RecordTally TallyRecord(const sudoku::Record& record, std::int64_t limit, bool candidates,
                        const SearchProgress& progress) {
  RecordTally result{record.variant ? *record.variant : sudoku::AsVariant(record.position)};
  const variants::Puzzle& puzzle = result.puzzle;
  const auto report = [&](const variants::Tally& soFar) {
    soFar.count > 1 ? progress(Tr("Solutions so far:"), soFar.count)
                    : progress(Tr("Dead ends so far:"), soFar.deadEnds);
  };
  const variants::SearchOptions options{.limit = limit, .progress = report};
  if (record.IsVariant() || (candidates && puzzle.NotedCandidates() != puzzle.Candidates())) {
    variants::Tally tally = variants::Solve(
        puzzle.rules, candidates ? puzzle.NotedCandidates() : puzzle.Candidates(), options);
    result.count = tally.count;
    result.solution = std::move(tally.solution);
  } else {
    const sudoku::SolutionTally tally = sudoku::TallyAll({&record.position.givens, 1}, limit)[0];
    result.count = tally.count;
    result.solution.assign(tally.solution.Digits().begin(), tally.solution.Digits().end());
  }
  if (result.count == 0) result.remark = DescribeRepeats(puzzle);
  if (result.count > 1) result.remark = RemarkOnSeveral(puzzle, candidates, options);
  return result;
}

}  // namespace qd::cli
