#pragma once

#include <memory>
#include <string_view>

#include "sudoku/game/hint.h"

namespace qd::sudoku {

/// The coach that suits a puzzle, with its steps as hints. It takes centre notes as complete.
class StepSource {
 public:
  /// How much a technique asks, of a player and of the computer.
  enum class Effort : std::uint8_t { Single, Glance, Search, LastResort };
  struct Method {
    std::string_view name;
    Effort effort;
  };

  /// The puzzle must outlive it.
  static std::unique_ptr<StepSource> For(const Puzzle& puzzle, CancelToken cancel);
  virtual ~StepSource() = default;

  /// The techniques that hints use, the easiest first.
  virtual std::vector<Method> Methods() const = 0;
  /// The easiest step, of the technique of that name if it has one.
  virtual std::optional<Hint> Easiest(const BoardState& board,
                                      std::string_view preferred) const = 0;
  virtual std::vector<Hint> All(const BoardState& board, std::string_view technique) const = 0;
};

}  // namespace qd::sudoku
