#pragma once

#include <functional>
#include <string>
#include <vector>

#include "connect4/engine/exact/solver.h"
#include "draft.h"

namespace qd::connect4 {

/// Solves positions into a draft, and with them every costly position that their proofs pass
/// through. What the draft already holds is not solved again, so a run can stop anywhere.
class Builder {
 public:
  /// Hears of a task, and of how many of its positions are done.
  using OnProgress =
      std::function<void(const std::string& task, std::size_t done, std::size_t total)>;

  /// `options.book` should be what the draft started from. The methods throw Cancelled on request.
  Builder(Draft& draft, SolverOptions options, OnProgress onProgress, CancelToken cancel);

  /// Everything below, the most useful first.
  void CoverAll();
  /// Every position of that many discs, which is what analysing those of one fewer takes.
  void CoverPositions(int discs);
  /// The score and a best move wherever the perfect level, as either player, may have to move from
  /// here on with no more discs than this on the board. Easy positions are left out.
  void CoverOwnLines(const Board& start, int mostDiscs);

 private:
  int Settle(const Board& board);
  std::vector<int> CoverMove(const Board& board);

  Draft& draft_;
  Solver solver_;
  OnProgress onProgress_;
  Budget budget_;
};

}  // namespace qd::connect4
