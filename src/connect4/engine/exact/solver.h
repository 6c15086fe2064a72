#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "connect4/engine/exact/prover.h"

namespace qd::connect4 {

/// Finds the exact scores of unfinished games of one size. It takes one call at a time, and gets
/// faster on related positions as its table fills.
class Solver {
 public:
  /// Why the solver does not take a shape, if it does not. It takes lines of four where
  /// width x (height + 1) is at most 128.
  static std::optional<std::string> Obstacle(const Shape& shape);
  static bool Covers(const Shape& shape) { return !Obstacle(shape); }

  /// Throws std::invalid_argument, with the reason, for a shape that it does not cover.
  Solver(const Shape& shape, const SolverOptions& options);

  const Shape& GetShape() const { return shape_; }
  const Book& GetBook() const { return book_; }

  /// Narrows the mover's score until it is exact, or known to be at or beyond an end of `interest`.
  /// If the budget runs out first, returns what is proven by then.
  Range Solve(const Board& board, const Budget& budget = Budget(), Range interest = {});
  /// The same for the score that the mover gets by playing a column with room.
  Range SolveMove(const Board& board, int column, const Budget& budget = Budget(),
                  Range interest = {});
  /// Whether playing the column gets the mover at least this score, unless the budget runs out.
  std::optional<bool> Reaches(const Board& board, int column, int score,
                              const Budget& budget = Budget());
  /// The columns with room, the likeliest to reach the score first, or only one that wins at once.
  /// Nothing that was searched before affects the order.
  std::vector<int> Ranked(const Board& board, int score) const;
  /// What is known of a column's score without searching.
  Range RecallMove(const Board& board, int column) const;

  /// The number of positions searched so far.
  std::uint64_t Positions() const { return prover_->Positions(); }

 private:
  Shape shape_;
  Book book_;
  std::unique_ptr<Prover> prover_;
};

}  // namespace qd::connect4
