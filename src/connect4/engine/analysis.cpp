#include "connect4/engine/analysis.h"

#include <algorithm>

#include "connect4/engine/lookahead/lookahead.h"
#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

/// The part of a budget that the exact solver may use, which leaves some for looking ahead.
Budget ExactShare(const Budget& budget) {
  const Seconds kept = std::min(budget.Left() / 4, Seconds(0.3));
  return budget.Share(1, budget.Left() - kept);
}

/// The verdict on a column by looking ahead, corrected by what is proven.
Verdict Reconciled(const Board& board, int worth, Range proven) {
  if (proven.Exact()) return Verdict::FromScore(board, proven.lower);
  Verdict verdict = EstimatedVerdict(board, worth);
  if (IsForced(worth)) return verdict;
  const bool rosy = verdict.Merit() > 0;
  if (proven.lower > 0 || proven.upper < 0 || (rosy ? proven.upper : proven.lower) == 0) {
    verdict = Verdict::FromScore(board, std::clamp(0, proven.lower, proven.upper));
    verdict.exact = false;
    verdict.score = 0;
  }
  return verdict;
}

Range Proven(const Solver* solver, const Board& board, int column) {
  if (solver != nullptr) return solver->RecallMove(board, column);
  return FinalScore(board, column).value_or(Range{});
}

/// A verdict on every column, without any further exact search.
Analysis Estimate(const Solver* solver, const Board& board, const Sight& sight,
                  const Budget& budget) {
  const Worths worths = LookAhead(board, sight, budget.Share(0.9, Seconds(10)));
  Analysis analysis(worths.size());
  for (const int column : OpenColumns(board)) {
    analysis[column] = Reconciled(board, *worths[column], Proven(solver, board, column));
  }
  return analysis;
}

Advice BestGuess(const Analysis& analysis) { return {BestColumn(analysis), BestVerdict(analysis)}; }

}  // namespace

std::optional<int> ColumnThatReaches(Solver& solver, const Board& board, int score,
                                     const Budget& budget) {
  const std::vector<int> columns = solver.Ranked(board, score);
  if (board.DiscCount() < Book::mostDiscs && board.GetShape() == Shape{}) {
    for (const int column : columns) {
      if (board.WouldWin(column, board.ToMove())) return column;
      if (-solver.GetBook().Find(BookKey(After(board, column))).upper >= score) return column;
    }
  }
  for (const int column : columns) {
    if (solver.Reaches(board, column, score, budget).value_or(false)) return column;
  }
  return std::nullopt;
}

std::optional<Advice> ExactAdvice(Solver* solver, const Board& board, const Budget& budget) {
  if (const auto win = WinningColumn(board, board.ToMove())) {
    return Advice{*win, Verdict::FromScore(board, FinalScore(board, *win)->lower)};
  }
  if (solver == nullptr) return std::nullopt;
  const Range score = solver->Solve(board, budget);
  if (!score.Exact()) return std::nullopt;
  const auto column = ColumnThatReaches(*solver, board, score.lower, budget);
  if (!column) return std::nullopt;
  return Advice{*column, Verdict::FromScore(board, score.lower)};
}

int GuessColumn(const Solver* solver, const Board& board, Random& random, const Budget& budget) {
  // About three points of worth, which is enough to make games differ.
  constexpr double whim = 0.01;
  Analysis analysis = Estimate(solver, board, {}, budget);
  for (auto& verdict : analysis) {
    if (verdict && verdict->moves == 0) verdict->value += whim * (random.Below(101) - 50) / 100;
  }
  return BestColumn(analysis);
}

Advice Advise(Solver* solver, const Board& board, const Budget& budget) {
  if (const auto advice = ExactAdvice(solver, board, ExactShare(budget))) return *advice;
  return BestGuess(Estimate(solver, board, {}, budget));
}

Analysis AnalyseColumns(Solver* solver, const Board& board, const Budget& budget,
                        const std::function<void(int column, const Verdict& verdict)>& onVerdict) {
  Analysis analysis(board.GetShape().width);
  std::vector<int> open = OpenColumns(board);
  const auto report = [&](int column, const Verdict& verdict) {
    analysis[column] = verdict;
    if (onVerdict) onVerdict(column, verdict);
  };
  const auto solveEach = [&](const auto& budgetAt) {
    for (std::size_t index = 0; index < open.size(); ++index) {
      const Range score = solver->SolveMove(board, open[index], budgetAt(index));
      if (score.Exact()) report(open[index], Verdict::FromScore(board, score.lower));
    }
    std::erase_if(open, [&](int column) { return analysis[column].has_value(); });
  };
  if (solver != nullptr) {
    // The easy columns first, then each with an equal share of the time, then whatever is left.
    const Budget exact = ExactShare(budget);
    solveEach([&](std::size_t) { return exact.WithPositions(5000); });
    solveEach([&](std::size_t index) {
      return exact.Share(1.0 / static_cast<double>(open.size() - index));
    });
    solveEach([&](std::size_t) { return exact; });
  }
  if (open.empty()) return analysis;
  const Analysis estimates = Estimate(solver, board, {}, budget.Share(1, Seconds(1)));
  for (const int column : open) report(column, *estimates[column]);
  return analysis;
}

ReviewedMove ReviewMove(Solver* solver, const Board& board, int column, const Budget& budget) {
  const Budget exact = ExactShare(budget);
  const Range played =
      solver != nullptr ? solver->SolveMove(board, column, exact) : Proven(nullptr, board, column);
  std::optional<Advice> best;
  ReviewedMove move{.player = board.ToMove(), .column = column};
  if (played.Exact()) {
    move.played = Verdict::FromScore(board, played.lower);
    // Only a move that fell short needs a better one to be found.
    const bool unbeaten =
        solver != nullptr &&
        solver->Solve(board, exact, {played.lower, Range::limit}).upper == played.lower;
    best = unbeaten ? Advice{column, move.played} : ExactAdvice(solver, board, exact);
  }
  if (!best) {
    const Analysis estimates = Estimate(solver, board, {}, budget.WithPositions(200'000));
    best = BestGuess(estimates);
    if (!played.Exact()) move.played = *estimates[column];
  }
  move.best = best->verdict;
  move.grade = GradeMove(move.best, move.played);
  if (move.grade != Grade::Best && move.grade != Grade::Plausible) move.better = best->column;
  return move;
}

}  // namespace qd::connect4
