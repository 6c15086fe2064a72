#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "connect4/board/board.h"

namespace qd::connect4 {

/// A board of any shape that keeps count of the discs on every line, so that a search sees
/// threats and prospects without scanning. Players are 0 (first) and 1 (second).
class LineBoard {
 public:
  /// The position of an unfinished game.
  explicit LineBoard(const Board& board);

  /// Drops the mover's disc in a column with room.
  void Play(int column);
  /// Takes back the latest move, which was in this column.
  void TakeBack(int column);

  int Width() const { return shape_.width; }
  int Mover() const { return discs_ % 2; }
  int EmptyCells() const { return shape_.Cells() - discs_; }
  bool HasRoom(int column) const { return heights_[column] < shape_.height; }
  /// Whether the player would complete a line on the free cell of a column, or `above` it.
  bool Threatens(int player, int column, int above = 0) const {
    return (threatRows_[player][column] >> (heights_[column] + above) & 1) != 0;
  }
  /// The free cell of a column, numbered column by column.
  int FreeCell(int column) const { return column * shape_.height + heights_[column]; }
  std::uint64_t Hash() const { return hash_; }

  /// The mover's lead in lines that can still be completed, the fuller the weightier.
  int LineLead() const { return Mover() == 0 ? lineLead_ : -lineLead_; }
  /// The mover's lead in threats that will tell once the board fills up.
  int ThreatLead() const;

 private:
  struct Line {
    std::array<std::uint8_t, 2> discs = {};
    /// The sum of the empty cells' numbers, which names the last one.
    std::int16_t emptySum = 0;
  };

  void AddLine(Slot from, Slot step);
  void Count(const Line& line, int change);
  int ColumnThreats(int column) const;

  Shape shape_;
  std::vector<Line> lines_;
  std::vector<std::vector<std::uint16_t>> linesThrough_;
  std::array<int, Shape::longestLine + 1> weights_ = {};
  std::array<std::vector<std::uint8_t>, 2> threatCounts_;
  std::array<std::array<std::uint32_t, Shape::largestSide>, 2> threatRows_ = {};
  std::array<int, Shape::largestSide> heights_ = {};
  int discs_ = 0;
  int lineLead_ = 0;
  std::uint64_t hash_ = 0;
};

}  // namespace qd::connect4
