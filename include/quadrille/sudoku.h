#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Reading, solving, counting, generating, rating and hinting at Sudoku puzzles. Every function
/// works on the caller's thread, and any number of threads may call them at once. An argument that
/// makes no sense, such as a grid with a value above 9, throws std::invalid_argument.
namespace quadrille::sudoku {

/// The cells by rows from the top left, with 0 for a blank.
using Grid = std::array<std::uint8_t, 81>;

/// One puzzle of a text or a file, or the reason why it could not be read.
struct Record {
  Grid givens{};
  /// The digits that a player had entered, where the format has them.
  Grid entries{};
  /// For each cell, the digits noted there: digit d is bit d - 1.
  std::array<std::uint16_t, 81> notes{};
  std::string title;
  /// Where the puzzle starts, or where its fault is, from 1.
  std::int64_t line = 0;
  /// Empty if the record is good.
  std::string error;
};

/// Every record of a text in any of the supported formats, which is told from the content.
std::vector<Record> Read(std::string_view text);

/// The same for a file. Throws std::runtime_error if the file cannot be read.
std::vector<Record> ReadFile(const std::string& path);

/// The givens of a text that holds exactly one puzzle.
Grid Parse(std::string_view text);

/// 81 characters, with `.` for a blank.
std::string ToLine(const Grid& grid);

/// How many solutions a puzzle has.
enum class Solutions : std::uint8_t { None, One, Many };

/// What solving a puzzle found.
struct Answer {
  Solutions count = Solutions::None;
  /// One of the solutions, the same on every processor. Blank if there is none.
  Grid solution{};
};

/// Solves a puzzle and proves whether the solution is the only one. Clashing givens have none.
Answer Solve(const Grid& puzzle);

/// The same for each of many puzzles, and several times as fast as one by one.
std::vector<Answer> Solve(std::span<const Grid> puzzles);

/// The number of solutions, or `limit` if there are at least that many.
std::int64_t Count(const Grid& puzzle, std::int64_t limit = 1'000'000);

/// The same for each of many puzzles.
std::vector<std::int64_t> Count(std::span<const Grid> puzzles, std::int64_t limit = 1'000'000);

/// How hard a puzzle is, by the techniques that it needs.
enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Expert, Extreme };

/// The pattern of a puzzle's givens.
enum class Symmetry : std::uint8_t { Rotational, Mirror, Diagonal, None };

/// What a new puzzle is to be like. With neither level nor technique it is not graded.
struct Wish {
  std::optional<Level> level{};
  /// A technique that solving it is to call for, such as `x-wing`; empty for any.
  std::string technique{};
  Symmetry symmetry = Symmetry::Rotational;
  /// Whether no symmetric group of givens may be left that could go.
  bool minimal = false;
};

/// A puzzle with exactly one solution, the same for a seed everywhere. Throws std::runtime_error if
/// a long search finds none that meets the wish.
Grid Generate(std::uint64_t seed, const Wish& wish = {});

/// How hard a puzzle is.
struct Rating {
  /// On the Sudoku Explainer scale, such as 4.2.
  double value = 0;
  Level level = Level::Beginner;
  /// The hardest technique that it needs; empty for a full grid.
  std::string technique;
};

/// Rates a puzzle, which must have exactly one solution.
Rating Rate(const Grid& puzzle);

/// A digit in a cell. All three count from 1.
struct Candidate {
  int row = 0;
  int column = 0;
  int digit = 0;
};

/// One deduction that a person could make.
struct Step {
  std::string technique;
  std::vector<Candidate> placements;
  std::vector<Candidate> eliminations;
  /// The reasons and the result, in plain sentences.
  std::string text;
};

/// The easiest next step, or nothing if the grid is full. It must have exactly one solution.
std::optional<Step> Hint(const Grid& puzzle);

/// Every step from the puzzle to its solution, of which it must have exactly one.
std::vector<Step> Explain(const Grid& puzzle);

}  // namespace quadrille::sudoku
