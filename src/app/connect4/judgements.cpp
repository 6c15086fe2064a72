#include "app/connect4/judgements.h"

#include "common/lists.h"
#include "common/translate.h"
#include "connect4/scene/verdict_look.h"

namespace qd::app {
namespace {

ColumnVerdict PresentVerdict(const connect4::Verdict& verdict, std::size_t column,
                             const connect4::PlayerNames& names) {
  const connect4::VerdictLook look = LookOf(verdict);
  return {.tone = static_cast<ColumnVerdict::Tone>(look.tone),
          .exact = verdict.exact,
          .marks = look.brief,
          .headline = look.headline,
          .detail = look.detail,
          .text = Tr("Column {column}: {verdict}.", Arg("column", column + 1),
                     Arg("verdict", VerdictText(verdict, names)))};
}

GradedMove PresentMove(const connect4::ReviewedMove& move, const connect4::MoveComment& said,
                       const connect4::Setup& setup) {
  using enum connect4::Grade;
  return {.colour = setup.ColourOf(move.player),
          .column = move.column,
          .grade = said.quickLoss && move.grade == LosesSooner
                       ? Tr(MsgIn("grade of a move", "quick loss"))
                       : GradeInWords(move.grade),
          .text = said.comment.text,
          .bad = said.quickLoss || move.grade == ThrewAwayWin || move.grade == LostDraw ||
                 move.grade == Doubtful};
}

}  // namespace

std::vector<std::optional<ColumnVerdict>> PresentVerdicts(const connect4::Analysis& analysis,
                                                          const connect4::Setup& setup) {
  std::vector<std::optional<ColumnVerdict>> verdicts(analysis.size());
  for (std::size_t column = 0; column < analysis.size(); ++column) {
    if (analysis[column])
      verdicts[column] = PresentVerdict(*analysis[column], column, setup.Names());
  }
  return verdicts;
}

GameReview PresentReview(const connect4::Game& game, const connect4::Controller& controller) {
  GameReview shown{.step = controller.ShownBoard().DiscCount(),
                   .steps = game.GetBoard().DiscCount(),
                   .graded = controller.ReviewedMoves()};
  shown.place = Tr("Move {step} of {steps}", Arg("step", shown.step), Arg("steps", shown.steps));
  const std::optional<connect4::GameComments>& comments = controller.GetReview();
  if (!comments) {
    shown.text = Tr("Grading the moves: {done} of {steps}…", Arg("done", shown.graded),
                    Arg("steps", shown.steps));
    return shown;
  }
  const connect4::Review& review = comments->review;
  shown.graph = {review.moves.front().best.value};
  for (const connect4::ReviewedMove& move : review.moves) {
    shown.moves.push_back(PresentMove(move, comments->moves[shown.moves.size()], game.GetSetup()));
    shown.graph.push_back(move.played.value);
  }
  shown.turningPoint = review.turningPoint;
  shown.turningPointText = TurningPointText(review, game.GetSetup().Names());
  shown.story = comments->story;
  shown.accuracy = comments->accuracy;
  // The review opens at the end, where a move without a fault gives way to the story.
  const bool atAnEnd = shown.step == 0 || shown.step == shown.steps;
  const bool faulty = shown.step > 0 && review.moves[shown.step - 1].better;
  shown.text = JoinSentences(
      {faulty || !atAnEnd ? shown.moves[shown.step - 1].text : "",
       faulty && controller.Wanted() ? Tr("Looking for the reason…") : "",
       atAnEnd ? JoinSentences({shown.accuracy, shown.story, shown.turningPointText}) : ""});
  return shown;
}

}  // namespace qd::app
