#pragma once

#include "connect4/game/controller.h"
#include "terminal/connect4/dropper.h"
#include "terminal/context.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {

/// What stands beside the board in play: the players, whose turn it is, advice and the moves.
class PlayPanel {
 public:
  PlayPanel(const Context& context, const connect4::Controller& controller, const Dropper& dropper)
      : context_(context),
        game_(context.connectFourGame),
        controller_(controller),
        dropper_(dropper) {}

  /// `aim` is the column under the cursor, while a person is choosing one.
  void Draw(Page& page, Rect side, const std::string& message, std::optional<int> aim);
  Binding ScrollKeys() { return scroller_.Keys(); }

 private:
  void DrawPlayers(Page& page, Rect side) const;
  std::vector<Paragraph> Commentary(const std::string& message, std::optional<int> aim) const;

  const Context& context_;
  const connect4::Game& game_;
  const connect4::Controller& controller_;
  const Dropper& dropper_;
  Scroller scroller_;
};

}  // namespace qd::terminal
