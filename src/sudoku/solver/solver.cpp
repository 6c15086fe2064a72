#include "sudoku/solver/solver.h"

#include "sudoku/solver/lane_search.h"

namespace qd::sudoku {

Answer Solve(const Grid& puzzle) { return SolveAll({&puzzle, 1}).front(); }

std::int64_t CountSolutions(const Grid& puzzle, std::int64_t limit, CancelToken cancel) {
  return TallyAll({&puzzle, 1}, limit, cancel).front().count;
}

std::vector<Answer> SolveAll(std::span<const Grid> puzzles) {
  std::vector<Answer> answers;
  answers.reserve(puzzles.size());
  std::vector<Grid> ambiguous;
  for (const SolutionTally& tally : TallyAll(puzzles, 2)) {
    if (tally.count == 2) ambiguous.push_back(puzzles[answers.size()]);
    answers.push_back({static_cast<Solutions>(tally.count), tally.solution});
  }
  const std::vector<SolutionTally> firsts = TallyAll(ambiguous, 1);
  auto first = firsts.begin();
  for (Answer& answer : answers) {
    if (answer.count == Solutions::Many) answer.solution = (first++)->solution;
  }
  return answers;
}

std::vector<SolutionTally> TallyAll(std::span<const Grid> puzzles, std::int64_t limit,
                                    CancelToken cancel, [[maybe_unused]] VectorPath path) {
  using namespace solver;
  if (limit <= 0 || puzzles.empty()) return std::vector<SolutionTally>(puzzles.size());
#ifdef QUADRILLE_X86
  if (path == VectorPath::Avx512) return SearchInLanes(SweepAvx512, puzzles, limit, cancel);
  if (path == VectorPath::Avx2) return SearchInLanes(SweepAvx2, puzzles, limit, cancel);
#endif
  return SearchInLanes(SweepPortable, puzzles, limit, cancel);
}

}  // namespace qd::sudoku
