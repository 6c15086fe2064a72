// Where the player is, for a front end whose Back and reload are not its own.

#include "app/app.h"
#include "app/connect4/setup.h"
#include "app/core/core.h"
#include "sudoku/formats/page_link.h"

namespace qd::app {
namespace {

/// The browser may have cleared its storage since.
template <typename Play>
void Reopen(Play& play, const std::string& id) {
  try {
    play.Resume(id);
  } catch (const std::runtime_error& error) {
    throw std::invalid_argument(error.what());
  }
}

void ReopenConnectFour(Core& core, const Action& action) {
  if (!action.argument.empty()) return Reopen(core.connectFour, action.argument);
  core.connectFour.Begin({UsualSetup(core)});
}

std::vector<Action> WayToSudoku(const sudoku::Game& game) {
  std::vector<Action> way = {{"sudoku.reopen", game.Id()}};
  if (game.Paused()) way.push_back({"sudoku.pause"});
  return way;
}

std::vector<Action> WayToConnectFour(const ConnectFourPlay& play) {
  const connect4::Game& game = play.GetGame();
  // A game is not saved before its first disc.
  const bool saved = !game.Record().history.Moves().empty();
  std::vector<Action> way = {{"connect4.reopen", saved ? game.Id() : ""}};
  if (play.GetController().Reviewing()) way.push_back({"review.start"});
  return way;
}

std::vector<Action> WayToEntry(const sudoku::variants::Puzzle& typed) {
  if (typed == sudoku::variants::Puzzle::OfSize(sudoku::classicSize)) return {{"entry"}};
  return {{"entry"}, {"paste.text", sudoku::PageFragment(typed)}};
}

}  // namespace

int App::Depth() const { return core_->Depth(); }

std::vector<Action> App::WayHere() const {
  const auto* lesson = std::get_if<ReferencePage>(&page_.content);
  switch (core_->Where()) {
    case AtSudoku:
      return WayToSudoku(core_->sudoku.GetGame());
    case AtConnectFour:
      return WayToConnectFour(core_->connectFour);
    case AtEntry:
      return WayToEntry(core_->entry.Form().Typed());
    case AtReference:
      return {{"learn"},
              {"reference"},
              OnItem("reference.select", lesson != nullptr ? lesson->selected : 0)};
    case AtCourse:
      return {{"learn"}};
    case AtStudy:
      return core_->study.Current().Way();
    case AtRules:
      return {{"rules"}};
    case AtSaves:
      return {{"saves"}};
    case AtHistory:
    case AtReplay:
      return {{"history"}};
    case AtCalendar:
      return {{"daily"}};
    case AtScores:
      return {{"scores"}};
    case AtCollection:
      return {{"collection"}};
    default:
      return {};
  }
}

ActionRows ReopeningActions() {
  return {{.id = "sudoku.reopen",
           .run = [](Core& core, const Action& action) { Reopen(core.sudoku, action.argument); }},
          {.id = "connect4.reopen", .run = ReopenConnectFour}};
}

}  // namespace qd::app
