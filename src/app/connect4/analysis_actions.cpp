// The way to the analysis board.

#include "app/connect4/analysis_board.h"
#include "app/core/core.h"
#include "common/translate.h"

namespace qd::app {
namespace {

/// Adds the better line and the refutation of the latest disc, and goes to the start of the one
/// that the review draws.
void AddReviewedLines(connect4::Variations& lines, const connect4::MoveComment& move) {
  if (move.betterLine.empty()) return;
  const int game = lines.Current();
  const int discs = lines.GetBoard().DiscCount();
  lines.Step(-1);
  lines.FollowBest(move.betterLine, Tr("Better line"));
  const int better = lines.Current();
  lines.GoTo(game, discs);
  if (!move.refutation.empty()) lines.FollowBest(move.refutation, Tr("Refutation"));
  if (move.comment.marks.crossed) lines.GoTo(better, discs - 1);
}

void AnalyseGame(Core& core, std::string_view moves) {
  connect4::Game& game = core.connectFour.GetGame();
  const connect4::Controller& controller = core.connectFour.GetController();
  const connect4::Board& whole = game.GetBoard();
  const connect4::Board position =
      moves.empty() ? controller.ShownBoard() : ReadAnyPosition(moves, whole.GetShape());
  connect4::Variations lines(position);
  if (whole.DiscCount() > 0 && position.GetShape() == whole.GetShape()) {
    lines = connect4::Variations(whole, Tr("The game"));
    lines.Reach(position);
    if (controller.GetReview() && lines.Current() == 0 && position.DiscCount() > 0) {
      AddReviewedLines(lines, controller.GetReview()->moves[position.DiscCount() - 1]);
    }
  }
  if (!whole.IsOver()) game.CountHint();
  core.study.Open(std::make_unique<AnalysisBoard>(
      core, std::move(lines), game.GetSetup().ColourOf(connect4::Token::First)));
}

void OpenAnalysis(Core& core, const Action& action) {
  if (core.Where() == AtConnectFour) return AnalyseGame(core, action.argument);
  core.study.Open(std::make_unique<AnalysisBoard>(
      core, connect4::Variations(ReadAnyPosition(action.argument, {})), connect4::Colour::Red));
}

}  // namespace

ActionRows AnalysisActions() {
  return {{.id = "connect4.analyse",
           .places = AtConnectFour | AtCourse,
           .title = Msg("Analysis"),
           .help = Msg("Try moves, and see why they win or lose. In a game this counts as help"),
           .icon = "branch",
           .group = Group::Game,
           .usage = "analyse 4453",
           .run = OpenAnalysis}};
}

}  // namespace qd::app
