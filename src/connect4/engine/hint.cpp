#include "connect4/engine/hint.h"

#include <array>

#include "common/lists.h"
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

std::string AdviceText(const Hint& hint) {
  constexpr std::array byReason = {Msg("Play column {column}."),
                                   Msg("Play column {column}: it wins."),
                                   Msg("Play column {column}: it blocks a line."),
                                   Msg("Play column {column}: it makes a double threat."),
                                   Msg("Play column {column}: any other column loses at once."),
                                   Msg("Play column {column}: it stops a double threat.")};
  return Tr(byReason[static_cast<int>(hint.reason)], Arg("column", hint.column + 1));
}

/// What there is to add to the advice, when the opponent has a win that cannot be stopped.
std::string LossText(const Verdict& verdict, const std::string& winner) {
  if (verdict.moves == 1) {
    return Tr("But the game is lost: wherever you play, {player} can win with the next disc.",
              Arg("player", winner));
  }
  if (!verdict.exact) {
    return TrPlural(
        "The game seems lost, but this looks best: {player} should win within {count} move.",
        "The game seems lost, but this looks best: {player} should win within {count} moves.",
        verdict.moves, Arg("player", winner));
  }
  return TrPlural(
      "The game is lost against best play, but this holds out longest: {player} needs {count} more "
      "move to win.",
      "The game is lost against best play, but this holds out longest: {player} needs {count} more "
      "moves to win.",
      verdict.moves, Arg("player", winner));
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
  const std::string advice = AdviceText(hint);
  if (hint.reason == Reason::Wins) return advice;
  const Verdict& verdict = hint.verdict;
  return JoinSentences({advice, verdict.Lost() ? LossText(verdict, names.Of(verdict.winner))
                                               : WithFullStop(VerdictText(verdict, names))});
}

}  // namespace qd::connect4
