#include "connect4/puzzles/plausible_game.h"

#include <array>

#include "connect4/engine/moves.h"
#include "connect4/engine/player.h"

namespace qd::connect4 {
namespace {

/// Later positions are mostly counting.
constexpr int mostPlausibleDiscs = 32;

}  // namespace

// None of these levels asks the solver, and with no time limit none reads the clock.
Board PlausibleGame(Random& random, CancelToken cancel) {
  constexpr std::array levels = {Level::Beginner, Level::Easy, Level::Medium, Level::Medium};
  std::array<MoveRequest, 2> sides;
  for (MoveRequest& side : sides) {
    side.level = levels[random.Below(levels.size())];
    side.seed = random.Next();
    side.timeLimit = noTimeLimit;
  }
  Board board;
  while (!board.IsOver() && board.DiscCount() <= mostPlausibleDiscs) {
    board.Play(PlayLevel(nullptr, board, sides[board.DiscCount() % 2], cancel));
  }
  board.TakeBack();
  return board;
}

std::vector<Board> WithEachLastMove(Board board, Random& random) {
  board.TakeBack();
  std::vector<Board> starts;
  for (const int column : ColumnsThatDoNotWin(board)) starts.push_back(After(board, column));
  random.Shuffle(starts);
  return starts;
}

}  // namespace qd::connect4
