#include "connect4/coach/live_lines.h"

#include <algorithm>

#include "connect4/board/steps.h"

namespace qd::connect4 {
namespace {

/// Notes the empty cells of a line on the board, and returns whether it is live.
bool FindGaps(const Board& board, Token player, LiveLine& line) {
  line.gapCount = 0;
  Slot slot = line.start;
  for (int left = board.GetShape().connect; left > 0; --left) {
    const Token token = board.At(slot);
    if (token == Opponent(player)) return false;
    if (token == Token::None) line.gaps[line.gapCount++] = slot;
    slot = Along(slot, line.step, 1);
  }
  return line.gapCount > 0;
}

}  // namespace

std::vector<Slot> LiveLine::Cells(const Shape& shape) const {
  std::vector<Slot> cells(shape.connect);
  for (int index = 0; index < shape.connect; ++index) {
    cells[index] = Along(start, step, index);
  }
  return cells;
}

std::vector<LiveLine> LiveLines(const Board& board, Token player, int mostGaps) {
  const Shape& shape = board.GetShape();
  const int reach = shape.connect - 1;
  std::vector<LiveLine> lines;
  LiveLine line;
  for (int row = 0; row < shape.height; ++row) {
    for (const Slot step : lineSteps) {
      const int lastRow = row + reach * step.row;
      if (lastRow < 0 || lastRow >= shape.height) continue;
      for (int column = 0; column + reach * step.column < shape.width; ++column) {
        line.start = {column, row};
        line.step = step;
        if (FindGaps(board, player, line) && line.gapCount <= mostGaps) lines.push_back(line);
      }
    }
  }
  return lines;
}

std::vector<std::vector<Slot>> LinesWithGap(const Board& board, Token player, Slot slot) {
  std::vector<std::vector<Slot>> lines;
  for (const LiveLine& line : LiveLines(board, player)) {
    if (std::ranges::count(line.Gaps(), slot) != 0) lines.push_back(line.Cells(board.GetShape()));
  }
  return lines;
}

std::vector<Threat> AllThreats(const Board& board) {
  std::vector<Threat> threats;
  for (const Token player : {Token::First, Token::Second}) {
    std::vector<Slot> slots;
    for (const LiveLine& line : LiveLines(board, player, 1)) slots.push_back(line.gaps[0]);
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    for (const Slot slot : slots) threats.push_back({player, slot});
  }
  return threats;
}

std::vector<Slot> LineThrough(const Board& board, const Threat& threat) {
  for (const LiveLine& line : LiveLines(board, threat.player, 1)) {
    if (line.gaps[0] == threat.slot) return line.Cells(board.GetShape());
  }
  return {};
}

Board AfterAll(Board board, std::span<const int> columns) {
  for (const int column : columns) board.Play(column);
  return board;
}

}  // namespace qd::connect4
