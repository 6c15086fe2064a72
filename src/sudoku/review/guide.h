#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "sudoku/game/step_source.h"
#include "sudoku/grid/level.h"

namespace qd::sudoku::review {

/// A technique of either coach.
struct Method {
  std::string_view name;
  double rating = 0;
  Level level = Level::Beginner;

  bool IsSingle() const { return level == Level::Beginner; }
  bool IsEasierThan(const Method& other) const {
    return std::pair(level, rating) < std::pair(other.level, other.rating);
  }
};

/// A step of either coach.
struct Deduction {
  Method method;
  Hint hint;
};

/// The coach that suits a puzzle. The boards that it is given hold no wrong digit, and no list of
/// centre notes that lacks the true one.
class Guide {
 public:
  /// The puzzle must outlive it.
  Guide(const Puzzle& puzzle, CancelToken cancel);

  const Puzzle& GetPuzzle() const { return puzzle_; }
  /// The techniques that a person can search the whole board for, the easiest first.
  const std::vector<Method>& Patterns() const { return patterns_; }
  std::vector<Deduction> AllSteps(const BoardState& board, const Method& method) const;
  /// The easiest step of any technique.
  std::optional<Deduction> Easiest(const BoardState& board) const;

  /// The board as the coach may be given it: without colours, wrong digits or doubtful notes.
  BoardState Sound(const BoardState& board) const;

 private:
  Method MethodNamed(std::string_view name) const;

  const Puzzle& puzzle_;
  std::unique_ptr<StepSource> source_;
  std::vector<Method> patterns_;
};

}  // namespace qd::sudoku::review
