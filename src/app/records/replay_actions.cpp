// What can be done in the review of a Sudoku.

#include <climits>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "common/translate.h"

namespace qd::app {
namespace {

template <int frames>
ActionRow ReplayStepRow(std::string_view id, const char* title, std::string_view word) {
  return {.id = id,
          .places = AtReplay,
          .title = title,
          .icon = word,
          .usage = word,
          .run = [](Core& core, const Action&) { core.replay.StepBy(frames); }};
}

template <int way>
const char* WhyNoMark(const Core& core) {
  return core.replay.MarkToward(way) ? nullptr : Msg("There is no other moment that way.");
}

template <int way>
void GoToNearMark(Core& core, const Action& /*action*/) {
  core.replay.GoToFrame(core.replay.MarkToward(way).value());
}

const char* WhyNoSudokuReview(const Core& core) {
  return core.sudoku.GetGame().Record().solved ? nullptr : Msg("Finish the puzzle first.");
}

const char* WhyNoReviewedStep(const Core& core) {
  return core.Where() == AtReplay && core.replay.HasReasons() ? nullptr
                                                              : Msg("No step is on show.");
}

const char* WhyNoPractice(const Core& core) {
  return core.replay.Technique().empty() ? Msg("No step was found.") : nullptr;
}

ActionRows ReplayMarkRows() {
  return {
      {.id = "replay.later",
       .places = AtReplay,
       .title = Msg("Next moment"),
       .help = Msg("The next mistake, guess or pause, and last what to practise"),
       .icon = "step-forward",
       .usage = "on",
       .refusal = WhyNoMark<1>,
       .run = GoToNearMark<1>},
      {.id = "replay.earlier",
       .places = AtReplay,
       .title = Msg("Previous moment"),
       .icon = "step-back",
       .refusal = WhyNoMark<-1>,
       .run = GoToNearMark<-1>},
      {.id = "replay.mark",
       .places = AtReplay,
       .title = Msg("The moment with that number"),
       .usage = "moment 2",
       .run = [](Core& core, const Action& action) { core.replay.GoToMark(action.argument); }},
      {.id = "replay.why",
       .places = AtReplay,
       .title = Msg("Why?"),
       .help = Msg("The reasons for the step on show, one by one"),
       .usage = "why",
       .refusal = WhyNoReviewedStep,
       .run = [](Core& core, const Action&) { core.replay.NextReason(); }},
      {.id = "replay.practise",
       .places = AtReplay,
       .title = Msg("Practise"),
       .help = Msg("Drills of the technique most worth practising"),
       .icon = "learn",
       .usage = "practise",
       .refusal = WhyNoPractice,
       .run = [](Core& core, const Action&) { core.replay.Practise(); }},
  };
}

}  // namespace

ActionRows ReplayActions() {
  const ActionRows rows = {
      ReplayStepRow<INT_MIN>("replay.first", Msg("The start"), "first"),
      ReplayStepRow<-1>("replay.previous", Msg("One move back"), "previous"),
      ReplayStepRow<1>("replay.next", Msg("One move on"), "next"),
      ReplayStepRow<INT_MAX>("replay.last", Msg("The end"), "last"),
      {.id = "replay.step",
       .places = AtReplay,
       .title = Msg("The board after that many moves"),
       .usage = "move 12",
       .run = [](Core& core, const Action& action) { core.replay.GoToMove(action.argument); }},
      {.id = "replay.seek",
       .places = AtReplay,
       .run =
           [](Core& core, const Action& action) {
             core.replay.Seek(ReadNumber(action.argument, 0, TimeLine::span));
           }},
      {.id = "replay.again",
       .places = AtReplay,
       .title = Msg("Try it again"),
       .icon = "play",
       .usage = "again",
       .run = [](Core& core, const Action&) { core.replay.PlayAgain(); }},
      {.id = "sudoku.review",
       .places = AtSudoku,
       .title = Msg("Review"),
       .help = Msg("Where the time went, and what to practise"),
       .icon = "chart",
       .group = Group::Game,
       .usage = "review",
       .refusal = WhyNoSudokuReview,
       .run = [](Core& core, const Action&) { core.replay.Open(core.sudoku.GetGame().Record()); }},
  };
  return Joined({ReplayMarkRows(), rows});
}

}  // namespace qd::app
