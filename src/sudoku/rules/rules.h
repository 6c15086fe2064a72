#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/rules/digits.h"

namespace qd::sudoku::variants {

struct Rule;

inline constexpr std::size_t maxConstraints = 2048;
/// A line may pass a cell more than once, and each pass counts.
inline constexpr std::size_t maxCellsInConstraint = 512;
inline constexpr std::size_t maxCellsInAllConstraints = 16384;
inline constexpr std::size_t maxBulbCells = 4;
inline constexpr int maxValue = 9999;

inline constexpr int noRegion = -1;

/// A puzzle that cannot be read, or whose rules make no sense. The message is safe on a terminal.
class PuzzleError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A row and a column, from 0. A clue outside the grid has -1 or the grid's size for one or both.
struct Place {
  int row = 0;
  int column = 0;

  /// Such as `R1C1`, for the top left cell.
  std::string Name() const;
  bool operator==(const Place&) const = default;
};

/// Reads such a name, in either case, of a cell of a grid of that size or of a place beside it.
std::optional<Place> ParsePlace(std::string_view name, int size);

/// Cells by their numbers, which run by rows from 0.
using Cells = std::vector<int>;

/// One use of a rule: a cage, a line, a dot. The rule's Shape says which members it fills.
struct Constraint {
  const Rule* rule = nullptr;
  Cells cells;
  /// An arrow's bulb, or a clone's copy.
  Cells others;
  std::optional<int> value;
  std::vector<int> digits;
  /// Where a clue outside the grid stands.
  Place clue;

  bool operator==(const Constraint&) const = default;
};

/// All that a solution must obey, but for the givens. No digit repeats in a row, column or region.
struct Rules {
  int size = 9;
  /// For each cell, a number below `size`, or noRegion.
  std::vector<int> regions;
  std::vector<Constraint> constraints;

  /// The usual boxes, which a prime size lacks, and no constraint. Throws PuzzleError for a size
  /// out of range.
  static Rules OfSize(int size);

  int CellCount() const { return size * size; }
  bool Contains(Place place) const {
    return place.row >= 0 && place.row < size && place.column >= 0 && place.column < size;
  }
  int CellAt(Place place) const { return place.row * size + place.column; }
  Place PlaceOf(int cell) const { return {cell / size, cell % size}; }
  /// The cells met on a straight walk from `first` to the edge of the grid.
  Cells Ray(Place first, int rowStep, int columnStep) const;
  /// In reading order.
  Cells RegionCells(int region) const;

  /// Whether these are the rules of the classic 9x9 puzzle and no others.
  bool IsClassic() const;
  /// The rules in use, each once and in the table's order. `classic` is there only if alone.
  std::vector<const Rule*> InUse() const;

  bool operator==(const Rules&) const = default;
};

/// Boxes `height` tall, which must divide `size`, numbered in reading order.
std::vector<int> Boxes(int size, int height);

/// Whether two maps cut the grid alike, whatever numbers they use.
bool SameRegions(const std::vector<int>& one, const std::vector<int>& other);

/// Throws PuzzleError, with the cause and the place, if the rules pass a limit or a constraint does
/// not have its rule's shape. Everything else that takes Rules expects them to have passed.
void Validate(const Rules& rules);

}  // namespace qd::sudoku::variants
