#pragma once

#include <array>
#include <cstring>

#include "sudoku/grid/grid.h"
#include "sudoku/solver/lanes.h"

// Between a grid's digits and a lane's candidates, several cells at a time. A comparison of vectors
// gives -1 where it holds.
namespace qd::sudoku::solver {

using Bytes [[gnu::vector_size(16)]] = std::int8_t;

/// It holds the last cell, and the words that are not cells.
inline constexpr int lastPiece = boardPieces - 1;

/// The candidates of two cells, by the first one's given plus 256 times the second one's.
inline constexpr auto candidatesOfGivens = [] {
  const auto candidates = [](int given) {
    return static_cast<std::uint16_t>((given == 0 ? DigitSet::All() : DigitSet{given}).Bits());
  };
  std::array<std::array<std::uint16_t, 2>, 9 * 256 + 10> table{};
  for (int first = 0; first <= 9; ++first) {
    for (int second = 0; second <= 9; ++second) {
      table[first + 256 * second] = {candidates(first), candidates(second)};
    }
  }
  return table;
}();

/// The digits of sixteen settled cells.
inline Bytes DigitsOf(Piece first, Piece second) {
  // A cell's low byte tells its digit, and is empty for 9.
  const Bytes low =
      __builtin_shufflevector(reinterpret_cast<Bytes>(first), reinterpret_cast<Bytes>(second), 0, 2,
                              4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
  const Bytes fours = (low & 0x0f) == 0;
  const Bytes twos = fours + fours + ((low & 0x33) == 0);
  return 1 - (twos + twos + ((low & 0x55) == 0) + (low == 0));
}

/// Puts a puzzle's cells into a lane, and clears its other words.
template <int width>
void WritePuzzle(const Grid& puzzle, Lanes<width>& lanes, int lane) {
  const auto& givens = puzzle.Digits();
#pragma GCC unroll 40
  for (int cell = 0; cell < cellCount - 1; cell += 2) {
    std::memcpy(&lanes.Word(lane, cell), &candidatesOfGivens[givens[cell] | givens[cell + 1] << 8],
                2 * sizeof(std::uint16_t));
  }
  lanes.At(lane, lastPiece) = Piece{candidatesOfGivens[givens.back()][0]};
}

inline int CountGivens(const Grid& puzzle) {
  Bytes blanks = {};
#pragma GCC unroll 5
  for (int cell = 0; cell < cellCount - 1; cell += sizeof blanks) {
    Bytes givens;
    std::memcpy(&givens, &puzzle.Digits()[cell], sizeof givens);
    blanks -= givens == 0;
  }
  std::array<std::uint64_t, 2> halves;
  std::memcpy(halves.data(), &blanks, sizeof blanks);
  const auto sum = static_cast<int>((halves[0] + halves[1]) * 0x0101010101010101 >> 56);
  return cellCount - sum - (puzzle.Digits().back() == 0);
}

/// Reads a solved lane.
template <int width>
void ReadSolution(Lanes<width>& lanes, int lane, Grid& solution) {
#pragma GCC unroll 5
  for (int piece = 0; piece < lastPiece; piece += 2) {
    const Bytes digits = DigitsOf(lanes.At(lane, piece), lanes.At(lane, piece + 1));
    std::memcpy(&solution.Digits()[8 * piece], &digits, sizeof digits);
  }
  solution.Digits().back() = __builtin_ctz(lanes.Word(lane, cellCount - 1)) + 1;
}

}  // namespace qd::sudoku::solver
