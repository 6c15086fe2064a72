// What can be done in a game of Connect Four, and in its review.

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "common/translate.h"
#include "connect4/board/notation.h"

namespace qd::app {
namespace {

const connect4::Game& FourOf(const Core& core) { return core.connectFour.GetGame(); }

const char* WhyInReview(const Core& core) {
  return core.connectFour.GetController().Reviewing() ? Msg("Close the review first.") : nullptr;
}

const char* WhyNotInReview(const Core& core) {
  return WhyInReview(core) == nullptr ? Msg("No review is open.") : nullptr;
}

const char* WhyNotInPlay(const Core& core) {
  if (const char* reason = WhyInReview(core)) return reason;
  return FourOf(core).GetBoard().IsOver() ? Msg("The game is over.") : nullptr;
}

const char* WhyNoTurn(const Core& core) {
  if (const char* reason = WhyNotInPlay(core)) return reason;
  return FourOf(core).ComputerToMove() ? Msg("It is the computer's turn.") : nullptr;
}

const char* WhyNoFourUndo(const Core& core) {
  if (const char* reason = WhyInReview(core)) return reason;
  return FourOf(core).CanUndo() ? nullptr : Msg("Nothing to undo.");
}

const char* WhyNoFourRedo(const Core& core) {
  if (const char* reason = WhyInReview(core)) return reason;
  return FourOf(core).CanRedo() ? nullptr : Msg("Nothing to redo.");
}

const char* WhyNoReview(const Core& core) {
  if (const char* reason = WhyInReview(core)) return reason;
  return FourOf(core).GetBoard().DiscCount() > 0 ? nullptr : Msg("There are no moves to review.");
}

const char* WhyNoRetry(const Core& core) {
  if (const char* reason = WhyNotInReview(core)) return reason;
  const bool over = core.connectFour.GetController().ShownBoard().IsOver();
  return over ? Msg("Step back to a move first.") : nullptr;
}

void DropDisc(Core& core, const Action& action) {
  ConnectFourPlay& play = core.connectFour;
  play.Drop(action.argument.empty() ? play.Aimed()
                                    : ParseColumn(action.argument, FourOf(core).GetSetup().shape));
}

void AimAtColumn(Core& core, const Action& action) {
  core.connectFour.Aim(ParseColumn(action.argument, FourOf(core).GetSetup().shape));
}

void MoveAim(Core& core, const Action& action) {
  const int width = FourOf(core).GetSetup().shape.width;
  const int step = ReadNumber(action.argument, -1, 1);
  core.connectFour.Aim((core.connectFour.Aimed() + step + width) % width);
}

template <bool (connect4::Game::*method)()>
void OnFour(Core& core, const Action& action) {
  RequireNoArgument(action);
  (core.connectFour.GetGame().*method)();
}

void ToggleVerdicts(Core& core, const Action& /*action*/) {
  connect4::Controller& controller = core.connectFour.GetController();
  controller.ShowVerdicts(!controller.VerdictsShown());
}

void ToggleThreats(Core& core, const Action& /*action*/) {
  connect4::Controller& controller = core.connectFour.GetController();
  controller.ShowThreats(!controller.ThreatsShown());
}

void StepToNumber(Core& core, const Action& action) {
  core.connectFour.GetController().StepTo(
      ReadNumber(action.argument, 0, FourOf(core).GetBoard().DiscCount()));
}

template <int moves>
void StepReviewBy(Core& core, const Action& /*action*/) {
  connect4::Controller& controller = core.connectFour.GetController();
  controller.StepTo(controller.ShownBoard().DiscCount() + moves);
}

void StepToTurningPoint(Core& core, const Action& /*action*/) {
  connect4::Controller& controller = core.connectFour.GetController();
  if (!controller.GetReview()) return;
  const connect4::Review& review = controller.GetReview()->review;
  if (review.turningPoint) return controller.StepTo(*review.turningPoint + 1);
  core.Say(TurningPointText(review));
}

void PlayOnFromReview(Core& core, const Action& /*action*/) {
  ConnectFourPlay& play = core.connectFour;
  play.PlayFrom(RetryPoint(play.GetController().ShownBoard(), FourOf(core).GetSetup()));
}

ActionRows DiscRows() {
  return {
      {.id = "connect4.drop",
       .places = AtConnectFour,
       .title = Msg("Drop the disc"),
       .help = Msg("Drop a disc in that column, with or without the first word"),
       .usage = "drop 4",
       .refusal = WhyNoTurn,
       .run = DropDisc},
      {.id = "connect4.digit",
       .places = AtConnectFour,
       .refusal = WhyNoTurn,
       .run =
           [](Core& core, const Action& action) {
             core.connectFour.TypeDigit(ReadNumber(action.argument, 0, 9));
           }},
      {.id = "connect4.aim", .places = AtConnectFour, .run = AimAtColumn},
      {.id = "connect4.move", .places = AtConnectFour, .run = MoveAim},
      {.id = "connect4.undo",
       .places = AtConnectFour,
       .title = Msg("Undo"),
       .help = Msg("Take back your last move, with the computer's reply"),
       .icon = "undo",
       .usage = "undo",
       .refusal = WhyNoFourUndo,
       .run = OnFour<&connect4::Game::Undo>},
      {.id = "connect4.redo",
       .places = AtConnectFour,
       .title = Msg("Redo"),
       .help = Msg("Make the undone move again"),
       .icon = "redo",
       .usage = "redo",
       .refusal = WhyNoFourRedo,
       .run = OnFour<&connect4::Game::Redo>},
      {.id = "connect4.hint",
       .places = AtConnectFour,
       .title = Msg("Hint"),
       .help = Msg("The best column, and why"),
       .icon = "hint",
       .usage = "hint",
       .refusal = WhyNoTurn,
       .run = [](Core& core, const Action&) { core.connectFour.AskHint(); }},
      {.id = "connect4.verdicts",
       .places = AtConnectFour,
       .title = Msg("Verdicts"),
       .help = Msg("Show how each column turns out. This counts as help"),
       .icon = "eye",
       .usage = "verdicts",
       .refusal = WhyNotInPlay,
       .checked = [](const Core& core) { return core.connectFour.GetController().VerdictsShown(); },
       .run = ToggleVerdicts},
      {.id = "connect4.threats",
       .places = AtConnectFour,
       .title = Msg("Threats"),
       .help = Msg("Mark the threats, and odd and even rows. This counts as help"),
       .icon = "warning",
       .group = Group::Game,
       .usage = "threats",
       .checked = [](const Core& core) { return core.connectFour.GetController().ThreatsShown(); },
       .run = ToggleThreats},
      {.id = "review.start",
       .places = AtConnectFour,
       .title = Msg("Review"),
       .help = Msg("Grade the moves so far"),
       .icon = "chart",
       .group = Group::Game,
       .usage = "review",
       .refusal = WhyNoReview,
       .run = [](Core& core, const Action&) { core.connectFour.GetController().StartReview(); }},
  };
}

ActionRows ReviewRows() {
  constexpr int allMoves = connect4::Shape::largestSide * connect4::Shape::largestSide;
  const auto row = [](std::string_view id, const char* title, std::string_view icon,
                      void (*run)(Core&, const Action&)) {
    return ActionRow{.id = id,
                     .places = AtConnectFour,
                     .title = title,
                     .icon = icon,
                     .refusal = WhyNotInReview,
                     .run = run};
  };
  return {
      row("review.step", nullptr, "", StepToNumber),
      row("review.first", Msg("The start"), "first", StepReviewBy<-allMoves>),
      row("review.previous", Msg("One move back"), "previous", StepReviewBy<-1>),
      row("review.next", Msg("One move on"), "next", StepReviewBy<1>),
      row("review.last", Msg("The end"), "last", StepReviewBy<allMoves>),
      row("review.turningPoint", Msg("The turning point"), "bookmark", StepToTurningPoint),
      row("review.close", Msg("Back"), "",
          [](Core& core, const Action&) { core.connectFour.EndReview(); }),
      {.id = "review.playOn",
       .places = AtConnectFour,
       .title = Msg("Play on from here"),
       .help = Msg("Try another move from this position, in a new game"),
       .icon = "play",
       .refusal = WhyNoRetry,
       .run = PlayOnFromReview},
  };
}

}  // namespace

ActionRows ConnectFourActions() { return Joined({DiscRows(), ReviewRows(), AnalysisActions()}); }

}  // namespace qd::app
