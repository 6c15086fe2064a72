#pragma once

#include <array>
#include <span>
#include <vector>

#include "connect4/coach/proof.h"

namespace qd::connect4 {

/// A line that holds no disc of the other player's.
struct LiveLine {
  Slot start;
  Slot step;
  int gapCount = 0;
  std::array<Slot, Shape::longestLine> gaps;

  /// Its empty cells, from the left or from the bottom.
  std::span<const Slot> Gaps() const { return {gaps.data(), static_cast<std::size_t>(gapCount)}; }
  std::vector<Slot> Cells(const Shape& shape) const;
};

/// The lines that a player still has room for, and that lack no more than `mostGaps` discs.
std::vector<LiveLine> LiveLines(const Board& board, Token player,
                                int mostGaps = Shape::longestLine);

/// The cells of each of those lines that still needs this slot.
std::vector<std::vector<Slot>> LinesWithGap(const Board& board, Token player, Slot slot);

/// Every threat of both players: the first player's, then by column and row.
std::vector<Threat> AllThreats(const Board& board);

/// The cells of a line that a threat would complete.
std::vector<Slot> LineThrough(const Board& board, const Threat& threat);

/// The cell that a disc dropped in this column lands on.
inline Slot LandingSlot(const Board& board, int column) { return {column, board.Height(column)}; }

/// The board after some more moves.
Board AfterAll(Board board, std::span<const int> columns);

}  // namespace qd::connect4
