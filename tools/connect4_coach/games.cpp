#include "connect4_coach/games.h"

#include <array>

#include "connect4/engine/match.h"

namespace qd::connect4 {

Board GameOfLevels(Engine& engine, const Shape& shape, Random& random) {
  constexpr int levelsUpToHard = 5;
  std::array<MoveRequest, 2> sides;
  for (MoveRequest& side : sides) {
    side.level = allLevels[random.Below(levelsUpToHard)];
    side.seed = random.Next();
    side.timeLimit = noTimeLimit;
  }
  return PlayOut(engine, Board(shape), sides[0], sides[1]);
}

Board FirstDiscs(Board game, int discs) {
  while (game.DiscCount() > discs) game.TakeBack();
  return game;
}

}  // namespace qd::connect4
