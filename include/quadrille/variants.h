#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "quadrille/sudoku.h"

/// Sudoku from 4x4 to 16x16, with any mix of variant rules. What sudoku.h says of threads and of
/// std::invalid_argument holds here too. A hard puzzle can take minutes, so each search has a
/// `stop`, through which another thread can make it throw Stopped.
namespace quadrille::variants {

namespace detail {
struct Access;
}

/// The cells by rows from the top left, with 0 for a blank.
using Grid = std::vector<std::uint8_t>;

/// Rules and givens. It never changes, and is cheap to copy.
class Puzzle {
 public:
  /// Reads a text that holds exactly one puzzle, in any of the supported formats.
  explicit Puzzle(std::string_view text);
  Puzzle(const Puzzle&) = default;
  Puzzle& operator=(const Puzzle&) = default;

  /// The number of rows, of columns and of digits.
  int Size() const;
  Grid Givens() const;
  /// The whole puzzle as an f-puzzles object, on one line.
  std::string ToJson() const;

 private:
  struct Data;
  friend struct detail::Access;
  std::shared_ptr<const Data> data_;
};

/// What a search throws when its `stop` is requested.
class Stopped : public std::runtime_error {
 public:
  Stopped() : std::runtime_error("the search was stopped") {}
};

/// What solving a puzzle found.
struct Answer {
  sudoku::Solutions count = sudoku::Solutions::None;
  /// One of the solutions. Empty if there is none.
  Grid solution;
};

/// Solves a puzzle and proves whether the solution is the only one.
Answer Solve(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The number of solutions, or `limit` if there are at least that many.
std::int64_t Count(const Puzzle& puzzle, std::int64_t limit = 1'000'000,
                   const std::stop_token& stop = {});

/// The easiest steps up to the next digit, which the last of them places. None if the grid is full,
/// or if no steps that a person could follow lead to a digit. The puzzle must have exactly one
/// solution. `entries` is empty, or a grid of the digits found so far, all of which must be right.
std::vector<sudoku::Step> Hint(const Puzzle& puzzle, const Grid& entries = {},
                               const std::stop_token& stop = {});

/// What a new puzzle is to be like.
struct Wish {
  int size = 9;
  /// Names with commas between them, such as `killer,thermo`; empty for the classic rules.
  std::string rules{};
  /// Without one, the level nearest to medium that can be met.
  std::optional<sudoku::Level> level{};
};

/// A puzzle with exactly one solution, the same for a seed everywhere. A wish that cannot be met is
/// refused at once.
Puzzle Generate(std::uint64_t seed, const Wish& wish = {}, const std::stop_token& stop = {});

}  // namespace quadrille::variants
