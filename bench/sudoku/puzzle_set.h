#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/random.h"
#include "sudoku/grid/grid.h"

namespace qd::bench {

/// An endless list of puzzles, drawn at random from a collection and each in a new disguise, so
/// that no solver gains from their order, their orientation or having seen them before.
class PuzzleSet {
 public:
  PuzzleSet(std::string name, std::vector<sudoku::Grid> puzzles);

  /// Throws std::runtime_error if the file has a bad record or no puzzle.
  static PuzzleSet FromFile(const std::string& path);

  const std::string& Name() const { return name_; }
  /// The first `count` puzzles of the list, one a line.
  std::string Text(std::int64_t count);

 private:
  std::string name_;
  std::vector<sudoku::Grid> puzzles_;
  Random random_{1};
  std::string text_;
};

/// Throws std::runtime_error unless each of a sample of the answers is `multiple` or `none`, or a
/// solution of its puzzle.
void CheckAnswers(const std::string& puzzles, const std::string& answers);

}  // namespace qd::bench
