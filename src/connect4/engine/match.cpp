#include "connect4/engine/match.h"

namespace qd::connect4 {

Board PlayOut(Engine& engine, Board board, const MoveRequest& first, const MoveRequest& second,
              CancelToken cancel) {
  while (!board.IsOver()) {
    board.Play(engine.ChooseMove(board, board.ToMove() == Token::First ? first : second, cancel));
  }
  return board;
}

}  // namespace qd::connect4
