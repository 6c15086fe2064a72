#include "reference.h"

#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

int AlphaBeta(Board& board, int alpha, int beta) {
  if (board.IsFull()) return 0;
  const int width = board.GetShape().width;
  for (int column = 0; column < width; ++column) {
    if (board.HasRoom(column) && board.WouldWin(column, board.ToMove())) {
      return (board.GetShape().Cells() + 1 - board.DiscCount()) / 2;
    }
  }
  for (int column = 0; column < width && alpha < beta; ++column) {
    if (!board.HasRoom(column)) continue;
    board.Play(column);
    alpha = std::max(alpha, -AlphaBeta(board, -beta, -alpha));
    board.TakeBack();
  }
  return alpha;
}

/// The lowest place for the mover's disc in a pattern without a line: pairs of columns that
/// alternate from row to row.
int PatternColumn(const Board& board) {
  int best = -1;
  for (const int column : OpenColumns(board)) {
    if ((column / 2 + board.Height(column)) % 2 != board.DiscCount() % 2) continue;
    if (best < 0 || board.Height(column) < board.Height(best)) best = column;
  }
  return best;
}

}  // namespace

int Minimax(const Board& board) {
  Board scratch = board;
  return AlphaBeta(scratch, -999, 999);
}

int MinimaxOfMove(const Board& board, int column) {
  const Board next = After(board, column);
  if (next.GetWinner() != Token::None)
    return (board.GetShape().Cells() + 1 - board.DiscCount()) / 2;
  return -Minimax(next);
}

Board QuietGame(const Shape& shape, int emptyCells, Random& random) {
  Board board(shape);
  for (int failures = 0; board.DiscCount() < shape.Cells() - emptyCells;) {
    // Chance alone would not fill a large board, so that starts with a pattern.
    if (shape.Cells() - board.DiscCount() > 45) {
      board.Play(PatternColumn(board));
      continue;
    }
    const int column = random.Below(shape.width);
    if (!board.HasRoom(column)) continue;
    board.Play(column);
    if (board.GetWinner() == Token::None && !WinningColumn(board, board.ToMove())) continue;
    // Now and then the way out of a dead end lies further back.
    const int steps = ++failures % (5 * shape.width) == 0 ? 2 + random.Below(40) : 1;
    for (int step = 0; step < steps; ++step) board.TakeBack();
  }
  return board;
}

void PrintTo(const Range& range, std::ostream* out) { *out << range.lower << ".." << range.upper; }

}  // namespace qd::connect4
