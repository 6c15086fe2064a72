#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "sudoku/grid/grid.h"

namespace qd::sudoku::formats {

constexpr bool IsDigit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr bool IsLetter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }

/// Whether some program writes this character for an empty cell.
constexpr bool IsBlank(char letter) {
  return letter == '.' || letter == '0' || letter == '_' || letter == '-' || letter == '*' ||
         letter == 'x' || letter == 'X';
}

/// Whether the character can stand for a cell.
constexpr bool IsCell(char letter) { return IsDigit(letter) || IsBlank(letter); }

/// The digit of a cell's character; 0 for a blank.
constexpr int DigitOf(char letter) { return IsDigit(letter) ? letter - '0' : 0; }

/// Reads the 81 bytes at `text`, sixteen at a time, and tells whether all were digits or dots.
/// If not, `grid` is left with rubbish.
inline bool ReadPlainCells(const char* text, Grid& grid) {
  using Bytes = std::uint8_t __attribute__((vector_size(16)));
  Bytes allGood = ~Bytes{};
#pragma GCC unroll 6
  for (const int offset : {0, 16, 32, 48, 64, cellCount - 16}) {
    Bytes letters;
    std::memcpy(&letters, text + offset, sizeof letters);
    const Bytes digits = letters - '0';
    const auto isDigit = reinterpret_cast<Bytes>(digits <= 9);
    allGood &= isDigit | reinterpret_cast<Bytes>(letters == '.');
    const Bytes cells = digits & isDigit;
    std::memcpy(grid.Digits().data() + offset, &cells, sizeof cells);
  }
  std::array<std::uint64_t, 2> halves;
  std::memcpy(halves.data(), &allGood, sizeof allGood);
  return (halves[0] & halves[1]) == ~std::uint64_t{0};
}

}  // namespace qd::sudoku::formats
