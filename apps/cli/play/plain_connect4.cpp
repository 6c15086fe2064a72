#include "cli/play/plain_connect4.h"

#include "app/pages/rack_looks.h"
#include "cli/play/page_text.h"
#include "common/lists.h"
#include "common/translate.h"
#include "connect4/board/notation.h"
#include "connect4/scene/mark_text.h"

namespace qd::cli {

bool PlainConnectFour::Report(bool arrived) {
  const bool changed =
      arrived || generation_ != Shown().generation || moves_ != Shown().board.Moves();
  if (arrived && !Shown().review) {
    dialogue_.Say(Tr("Connect Four. Type a column's number, or help for the commands."));
  }
  if (changed) ShowBoard();
  if (Shown().review) {
    ShowReview();
  } else if (changed) {
    if (Shown().computerToMove) ComputerTurn();
    dialogue_.Say(Shown().statusForPrograms);
    if (Ended()) dialogue_.Say(playAgain);
  }
  return changed;
}

std::vector<PlainPage::Query> PlainConnectFour::Queries() const {
  return {{"show", Msg("The board again")}, {"moves", Msg("The columns played")}};
}

bool PlainConnectFour::Answer(const Request& request) {
  if (request.word == "show") {
    ShowBoard();
  } else if (request.word == "moves") {
    dialogue_.Say("Moves: " + FormatMoves(Shown().board));
  } else {
    return false;
  }
  return true;
}

std::optional<app::Action> PlainConnectFour::Shorthand(const Request& request) const {
  if (request.line.empty() || Ended()) return std::nullopt;
  return app::Action{"connect4.drop", request.line};
}

void PlainConnectFour::Follow(const app::Action& action) {
  if (action.id == "connect4.hint") {
    dialogue_.Say(Shown().advice);
    ShowMarks();
  }
  if (action.id == "connect4.threats") Shown().threatsShown ? ShowMarks() : ShowBoard();
  if (action.id == "connect4.verdicts") ShowVerdicts();
}

void PlainConnectFour::ShowBoard() {
  generation_ = Shown().generation;
  moves_ = Shown().board.Moves();
  dialogue_.Say(Shown().board.DisplayCells(Shown().symbols));
  if (Shown().threatsShown && Shown().choosing) ShowMarks();
}

void PlainConnectFour::ShowMarks() {
  if (Shown().marks != connect4::Marks()) dialogue_.Say(RackText(RackLookOf(Shown(), 1)));
}

void PlainConnectFour::ComputerTurn() {
  const std::string colour = Shown().sides.at(moves_.size() % 2).colourTitle;
  app_.Wait();
  if (Shown().computerToMove) return;
  dialogue_.Say(Tr("{colour} plays column {column}.", Arg("colour", colour),
                   Arg("column", Shown().board.Moves().back() + 1)));
  ShowBoard();
}

void PlainConnectFour::ShowVerdicts() {
  for (int column = 1; const std::optional<app::ColumnVerdict>& verdict : Shown().verdicts) {
    dialogue_.Say(verdict ? verdict->text : Tr("Column {column}: full.", Arg("column", column)));
    ++column;
  }
  // They are printed once, and must not count as help on later moves.
  app_.Do({"connect4.verdicts"});
}

void PlainConnectFour::ShowReview() {
  app_.Wait();
  const app::GameReview review = Shown().review.value();
  for (int number = 0; const app::GradedMove& move : review.moves) {
    dialogue_.Say(fmt::format("{}. {}", ++number, move.text));
    if (!move.bad) continue;
    app_.Do({"review.step", std::to_string(number)});
    ShowMarks();
  }
  dialogue_.Say(JoinSentences({review.accuracy, review.story}));
  dialogue_.Say(review.turningPointText);
  app_.Do({"review.close"});
  std::vector<std::string> commands;
  for (const char* id : {"puzzles.retry", "connect4.analyse"}) {
    const app::Offer offer = app_.Describe(id);
    if (offer.enabled) commands.push_back(TitledCommand(offer));
  }
  dialogue_.Say(CommandsLine(commands));
}

}  // namespace qd::cli
