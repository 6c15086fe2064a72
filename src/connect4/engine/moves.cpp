#include "connect4/engine/moves.h"

namespace qd::connect4 {

Board After(Board board, int column) {
  board.Play(column);
  return board;
}

std::vector<int> OpenColumns(const Board& board) {
  std::vector<int> columns;
  for (int index = 0; index < board.GetShape().width; ++index) {
    const int column = NthFromMiddle(board.GetShape().width, index);
    if (board.HasRoom(column)) columns.push_back(column);
  }
  return columns;
}

std::optional<int> WinningColumn(const Board& board, Token player) {
  for (const int column : OpenColumns(board)) {
    if (board.WouldWin(column, player)) return column;
  }
  return std::nullopt;
}

std::optional<int> UrgentColumn(const Board& board) {
  const auto win = WinningColumn(board, board.ToMove());
  return win ? win : WinningColumn(board, Opponent(board.ToMove()));
}

std::vector<int> ColumnsThatDoNotWin(const Board& board) {
  std::vector<int> columns = OpenColumns(board);
  std::erase_if(columns, [&](int column) { return board.WouldWin(column, board.ToMove()); });
  return columns;
}

std::optional<Range> FinalScore(const Board& board, int column) {
  const int cells = board.GetShape().Cells();
  if (board.WouldWin(column, board.ToMove())) {
    const int score = WinScore(cells, board.DiscCount());
    return Range{score, score};
  }
  if (board.DiscCount() + 1 == cells) return Range{0, 0};
  return std::nullopt;
}

Board RandomGame(const Shape& shape, int discs, Random& random) {
  Board board(shape);
  while (board.DiscCount() < discs) {
    const std::vector<int> columns = ColumnsThatDoNotWin(board);
    if (columns.empty()) {
      board = Board(shape);
    } else {
      board.Play(columns[random.Below(static_cast<int>(columns.size()))]);
    }
  }
  return board;
}

}  // namespace qd::connect4
