#pragma once

#include <functional>

#include "common/random.h"
#include "connect4/engine/exact/solver.h"
#include "connect4/engine/review.h"

// Judging unfinished games by the exact solver where it is quick enough, and else by looking ahead.
// A null solver stands for a shape that it does not cover.

namespace qd::connect4 {

/// A column and how it turns out.
struct Advice {
  int column = 0;
  Verdict verdict;
};

/// A column that reaches the position's exact score, unless the budget runs out. Which one depends
/// only on the position and the book.
std::optional<int> ColumnThatReaches(Solver& solver, const Board& board, int score,
                                     const Budget& budget);

/// A column of the best score, unless the budget runs out.
std::optional<Advice> ExactAdvice(Solver* solver, const Board& board, const Budget& budget);

/// One of the columns that look best, given what the solver has already proven.
int GuessColumn(const Solver* solver, const Board& board, Random& random, const Budget& budget);

/// The best column that can be found within the budget. If its verdict is exact, it is the best.
Advice Advise(Solver* solver, const Board& board, const Budget& budget);

/// As Engine::Analyse.
Analysis AnalyseColumns(Solver* solver, const Board& board, const Budget& budget,
                        const std::function<void(int column, const Verdict& verdict)>& onVerdict);

/// Grades the playing of a column.
ReviewedMove ReviewMove(Solver* solver, const Board& board, int column, const Budget& budget);

}  // namespace qd::connect4
