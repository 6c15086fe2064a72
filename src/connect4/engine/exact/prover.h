#pragma once

#include <memory>
#include <optional>

#include "connect4/board/board.h"
#include "connect4/engine/budget.h"
#include "connect4/engine/exact/solver_options.h"

namespace qd::connect4 {

/// Proves bounds on the scores of unfinished games of one size, with the widths of word that the
/// size needs hidden behind it.
class Prover {
 public:
  /// A prover for a shape that Solver::Covers.
  static std::unique_ptr<Prover> For(const Shape& shape, const SolverOptions& options);
  virtual ~Prover() = default;

  /// What is known without searching.
  virtual Range Recall(const Board& board) const = 0;
  /// How likely a column that does not win at once is to reach the goal; the higher, the likelier.
  virtual int Promise(const Board& board, int column, int goal) const = 0;
  /// A lower bound on the score if that is at least `goal`, else an upper bound. Nothing if the
  /// budget runs out, or Positions reaches `mostPositions`.
  virtual std::optional<int> Prove(const Board& board, int goal, const Budget& budget,
                                   std::uint64_t mostPositions) = 0;
  /// The number of positions searched so far, by all threads.
  virtual std::uint64_t Positions() const = 0;
};

}  // namespace qd::connect4
