#pragma once

#include "connect4/game/controller.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {

/// What stands beside the board in a review: the graph of the game, and the grade of one move.
class ReviewPanel {
 public:
  ReviewPanel(const connect4::Game& game, connect4::Controller& controller)
      : game_(game), controller_(controller) {}

  void Draw(Page& page, Rect side, Duration now);
  /// The keys that step through the game.
  Bindings Keys();

 private:
  void DrawGraph(Page& page, Rect area, const connect4::Review& review);
  int Step() const { return controller_.ShownBoard().DiscCount(); }

  const connect4::Game& game_;
  connect4::Controller& controller_;
  Scroller scroller_;
};

}  // namespace qd::terminal
