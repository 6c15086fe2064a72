#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/app.h"
#include "cli/play/dialogue.h"
#include "common/translate.h"

namespace qd::cli {

/// How some kind of page is printed, and which lines it takes besides the words of its actions.
class PlainPage {
 public:
  /// A word that only prints something, for the help. Its help is given to Tr.
  struct Query {
    std::string_view word;
    const char* help;
  };

  PlainPage(app::App& app, Dialogue& dialogue) : app_(app), dialogue_(dialogue) {}
  virtual ~PlainPage() = default;

  /// Prints what has changed since the last call, or all if the player has just arrived. Returns
  /// whether that was a board.
  virtual bool Report(bool arrived) = 0;
  virtual std::vector<Query> Queries() const { return {{"show", Msg("This page again")}}; }
  /// Answers one of those words. False for any other line.
  virtual bool Answer(const Request& request) {
    if (request.word == "show") Report(true);
    return request.word == "show";
  }
  /// What a line means that does not start with an action's word, such as `r3c3 4`.
  virtual std::optional<app::Action> Shorthand(const Request& request) const = 0;
  /// Whether a line is such a shorthand even if it does start with one.
  virtual bool Claims(const Request& /*request*/) const { return false; }
  /// Prints what an action has brought, if Report does not.
  virtual void Follow(const app::Action& /*action*/) {}
  /// Whether a game has ended, so that `y` and `n` answer the question to play again.
  virtual bool Ended() const { return false; }

  /// What programs wait for at the end of a game.
  static constexpr std::string_view playAgain = "Play again? (y/n)";

 protected:
  app::App& app_;
  Dialogue& dialogue_;
};

}  // namespace qd::cli
