#include "connect4/engine/hint.h"

#include <fmt/core.h>

#include <array>

#include "connect4/engine/moves.h"

namespace qd::connect4 {
namespace {

bool CanWinAtOnce(const Board& board, Token player) {
  return WinningColumn(board, player).has_value();
}

Board WithDisc(Board board, int column, Token player) {
  board.DropToken(column, player);
  return board;
}

/// The number of columns that the player can choose without losing to the next disc.
int CountSafeMoves(const Board& board, Token player) {
  int count = 0;
  for (int column = 0; column < board.GetShape().width; ++column) {
    if (!board.HasRoom(column)) continue;
    if (!CanWinAtOnce(WithDisc(board, column, player), Opponent(player))) ++count;
  }
  return count;
}

bool MakesDoubleThreat(const Board& board, int column, Token player) {
  const Board next = WithDisc(board, column, player);
  return CanWinAtOnce(next, player) && !CanWinAtOnce(next, Opponent(player)) &&
         CountSafeMoves(next, Opponent(player)) == 0;
}

bool CanMakeDoubleThreat(const Board& board, Token player) {
  for (int column = 0; column < board.GetShape().width; ++column) {
    if (board.HasRoom(column) && MakesDoubleThreat(board, column, player)) return true;
  }
  return false;
}

}  // namespace

Reason ReasonFor(const Board& board, int column) {
  const Token mover = board.ToMove();
  const Token other = Opponent(mover);
  if (board.WouldWin(column, mover)) return Reason::Wins;
  if (board.WouldWin(column, other)) return Reason::Blocks;
  if (MakesDoubleThreat(board, column, mover)) return Reason::DoubleThreat;
  const Board next = WithDisc(board, column, mover);
  if (CanWinAtOnce(next, other)) return Reason::None;
  if (CanMakeDoubleThreat(board, other) && !CanMakeDoubleThreat(next, other)) {
    return Reason::StopsDoubleThreat;
  }
  return OpenColumns(board).size() > 1 && CountSafeMoves(board, mover) == 1 ? Reason::OnlySafeMove
                                                                            : Reason::None;
}

Hint HintFor(const Board& board, int column, const Verdict& verdict) {
  const auto block = WinningColumn(board, Opponent(board.ToMove()));
  if (block && !board.WouldWin(column, board.ToMove())) column = *block;
  return {column, ReasonFor(board, column), verdict};
}

std::string HintText(const Hint& hint, const PlayerNames& names) {
  constexpr std::array reasons = {"",
                                  ": it wins",
                                  ": it blocks a line",
                                  ": it makes a double threat",
                                  ": any other column loses at once",
                                  ": it stops a double threat"};
  std::string text =
      fmt::format("Play column {}{}.", hint.column + 1, reasons[static_cast<int>(hint.reason)]);
  if (hint.reason != Reason::Wins) text += " " + VerdictText(hint.verdict, names) + ".";
  return text;
}

}  // namespace qd::connect4
