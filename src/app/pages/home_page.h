#pragma once

#include <string>
#include <vector>

#include "app/action.h"

namespace qd::app {

/// One of the two games, as the home page offers it.
struct GameCard {
  std::string title;
  /// The game that waits to be continued, which may hold someone's own text; or else a motto.
  std::string line;
  /// Leads to a board in one step: that game if there is one, or else a new one as it was last
  /// chosen.
  Offer play;
  bool resumes = false;
  /// Asks what the new game is to be.
  Offer newGame;
  /// Whether this is the game that was played last, and so the one that Enter goes on with.
  bool latest = false;
};

struct HomePage {
  GameCard sudoku;
  GameCard connectFour;
  /// Everything else that there is to do. Each one's help is a few words.
  std::vector<Offer> tiles;
  /// Changes the player. Its label is the present one's name.
  Offer player;
};

}  // namespace qd::app
