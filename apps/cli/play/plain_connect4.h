#pragma once

#include <optional>

#include "cli/play/dialogue.h"
#include "connect4/game/controller.h"
#include "store/store.h"

namespace qd::cli {

/// Connect Four, a move a line.
class PlainConnectFour {
 public:
  PlainConnectFour(Dialogue& dialogue, store::Store& store, connect4::Game& game);

  /// Asks for the player's colour, and puts it in the setup. False if the player leaves instead.
  bool AskColour(connect4::Setup& setup);
  /// Plays the game that has begun, and more like it, until the player quits.
  void Run();
  /// Reads lines until one changes the board. A line that is refused gets the reason and keeps the
  /// turn. False if the player quits.
  bool PlayerTurn();

 private:
  std::optional<std::string> Listen();
  void ComputerTurn();
  bool Handle(const std::string& line);
  bool HandleQuestion(const Request& request);
  void ShowBoard();
  void Prompt();
  void ShowVerdicts();
  void ShowReview();

  Dialogue& dialogue_;
  store::Store& store_;
  connect4::Game& game_;
  connect4::Controller controller_;
  std::optional<std::string> earlyLine_;
};

}  // namespace qd::cli
