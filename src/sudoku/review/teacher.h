#pragma once

#include <functional>
#include <optional>

#include "sudoku/review/guide.h"
#include "sudoku/review/review.h"

namespace qd::sudoku::review {

/// A step, and the board on which it is made.
struct Example {
  Deduction step;
  BoardState board;
};

/// A remark, and the step that the player lacked there, if that is what it comes down to.
struct Finding {
  ReviewRemark remark;
  std::optional<Example> lacked;
};

/// Finds the words and the drawing for each kind of remark. Every board is the player's own, as it
/// was before the move.
class Teacher {
 public:
  Teacher(const Guide& guide, Level level) : guide_(guide), level_(level) {}

  Finding Mistake(const BoardState& board, SpotDigit wrong);
  Finding Guess(const BoardState& board, SpotDigit right);
  Finding Pause(const BoardState& board, Duration length);
  /// The hardest step on the way to the next digit.
  std::optional<Example> Obstacle(const BoardState& board);
  /// The hardest step on the way to the end.
  std::optional<Example> Crux(const BoardState& board);

  /// The last word, on a step that the player lacked so many times.
  static ReviewRemark Advice(const Example& example, int times);

 private:
  /// The easiest step again and again.
  struct Way {
    std::optional<Example> first;
    std::optional<Example> hardest;
    /// The one that was looked for, if it came.
    std::optional<Example> last;
    int steps = 0;
  };

  Way Follow(BoardState sound, const std::function<bool(const HintStep&)>& arrived);
  Finding EasiestStep(const BoardState& board, ReviewRemark remark, const std::string& opening);
  Finding Refutation(const BoardState& sound, SpotDigit wrong, const std::string& opening);
  std::optional<Example> StepAgainst(const BoardState& sound, SpotDigit wrong) const;
  std::optional<Finding> Clash(const BoardState& sound, SpotDigit wrong,
                               const std::string& opening) const;
  bool Refutes(const HintStep& step, SpotDigit wrong) const;

  const Guide& guide_;
  Level level_;
  /// Bounds the work on a game of countless mistakes. After that a way ends at its first step.
  int stepsLeft_ = 3000;
};

}  // namespace qd::sudoku::review
