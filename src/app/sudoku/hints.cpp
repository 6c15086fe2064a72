#include "app/sudoku/hints.h"

#include <algorithm>
#include <memory>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using sudoku::Hint;
using SharedHints = std::shared_ptr<const std::vector<Hint>>;

const sudoku::Tutor& TutorOf(const Core& core) { return core.sudoku.GetController().GetTutor(); }

Offer Captioned(Offer offer, const std::string& caption) {
  offer.label = offer.title = caption;
  return offer;
}

const char* WhyNoReasons(const Core& core) {
  return TutorOf(core).Reasons() == 0 ? Msg("No hint is shown in full.") : nullptr;
}

const char* WhyNoLesson(const Core& core) {
  const sudoku::Tutor& tutor = TutorOf(core);
  const bool named =
      tutor.Shown() != nullptr && tutor.Shown()->kind == Hint::Kind::Step && tutor.Stage() > 0;
  return named ? nullptr : Msg("No hint has named a technique.");
}

void ShowReason(Core& core, std::size_t reason) {
  core.sudoku.Act([&](sudoku::Controller& input) { input.GoToReason(reason); });
}

void NextReason(Core& core, const Action& action) {
  const sudoku::Tutor& tutor = TutorOf(core);
  ShowReason(core, action.argument.empty() ? tutor.Reason() + 1
                                           : ReadIndex(action.argument, tutor.Reasons()) + 1);
}

void PreviousReason(Core& core, const Action& /*action*/) {
  ShowReason(core, std::max<std::size_t>(TutorOf(core).Reason(), 1) - 1);
}

void PointAtNamedCell(Core& core, const Action& action) {
  sudoku::SpotSet cells;
  if (!action.argument.empty()) cells.Add(ReadCell(action.argument, core.sudoku.Size()));
  core.sudoku.Act([&](sudoku::Controller& input) { input.PointAt(cells); });
}

void OpenLessonOfHint(Core& core, const Action& /*action*/) {
  const sudoku::HintStep step = TutorOf(core).Shown()->step;
  try {
    ActionWithId("lesson.about").run(core, {"lesson.about", step.technique});
  } catch (const std::invalid_argument&) {
    // Neither the course nor the reference has the rarer techniques of variants.
    core.dialogs.Notify(step.title, step.definition);
  }
}

void ShowListedHint(Core& core, const Hint& hint) {
  core.sudoku.Act([&](sudoku::Controller& input) { input.PresentHint(hint); });
}

/// The techniques that the first list has room for. They come easiest first.
constexpr std::size_t easyTechniques = 5;

void ChooseTechnique(Core& core, const SharedHints& hints, std::size_t from);

void AwaitSteps(Core& core, int techniques, std::function<void(const SharedHints& hints)> take) {
  core.jobs.Await({Tr("Looking for steps…"), Tr("No hint was found")},
                  HintListJob{TutorOf(core).Request(), techniques},
                  [take = std::move(take)](JobResult result) {
                    take(std::make_shared<const std::vector<Hint>>(
                        std::get<std::vector<Hint>>(std::move(result))));
                  });
}

/// The first list has only one of the harder techniques, since the rest can take seconds to find.
void ChooseHarderTechnique(Core& core, const SharedHints& hints, std::size_t from) {
  const auto choose = [&core, from](const SharedHints& all) { ChooseTechnique(core, all, from); };
  const bool whole = (*hints)[from].step.technique != hints->back().step.technique;
  whole ? choose(hints) : AwaitSteps(core, 0, choose);
}

void AddWayBack(Prompt& prompt, Core& core, const SharedHints& hints, std::size_t from) {
  prompt.onDismiss = [&core, hints, from](const Dialog&) { ChooseTechnique(core, hints, from); };
  prompt.AddButton("back", Tr("Back"), prompt.onDismiss);
}

/// Offers the steps from `first` up to `end`, which are of one technique in the list that starts at
/// `from`.
void ChooseStep(Core& core, const SharedHints& hints, std::size_t from, std::size_t first,
                std::size_t end) {
  if (end == first + 1) return ShowListedHint(core, (*hints)[first]);
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .title = (*hints)[first].step.title,
                 .chooseLabel = Tr("Choose")});
  for (std::size_t index = first; index < end; ++index) {
    prompt.AddOption(
        "", {{.title = (*hints)[index].step.conclusion}},
        [&core, hints, index](const Dialog&) { ShowListedHint(core, (*hints)[index]); });
  }
  AddWayBack(prompt, core, hints, from);
  core.dialogs.Open(std::move(prompt));
}

/// Offers the easiest techniques, or from a later step on all the harder ones.
void ChooseTechnique(Core& core, const SharedHints& hints, std::size_t from) {
  Prompt prompt(
      {.kind = Dialog::Kind::Choice, .title = Tr("Available steps"), .chooseLabel = Tr("Choose")});
  const auto steps = [](std::size_t count) {
    return TrPlural("{count} step", "{count} steps", static_cast<int>(count));
  };
  for (std::size_t first = from, end = from; first < hints->size(); first = end) {
    if (from == 0 && prompt.dialog.options.size() == easyTechniques) {
      prompt.AddOption(
          "harder", {{.title = Tr("Harder techniques…")}},
          [&core, hints, first](const Dialog&) { ChooseHarderTechnique(core, hints, first); });
      break;
    }
    const sudoku::HintStep& step = (*hints)[first].step;
    while (end < hints->size() && (*hints)[end].step.technique == step.technique) ++end;
    prompt.AddOption(step.technique, {{.title = step.title, .help = steps(end - first)}},
                     [&core, hints, from, first, end](const Dialog&) {
                       ChooseStep(core, hints, from, first, end);
                     });
  }
  if (from > 0) AddWayBack(prompt, core, hints, 0);
  core.dialogs.Open(std::move(prompt));
}

void ListSteps(Core& core, const Action& /*action*/) {
  core.sudoku.Act(&sudoku::Controller::DismissHint);
  AwaitSteps(core, easyTechniques + 1, [&core](const SharedHints& hints) {
    core.sudoku.GetGame().CountHint();
    if (hints->size() == 1) return ShowListedHint(core, hints->front());
    ChooseTechnique(core, hints, 0);
  });
}

void AddReason(HintCard& card, const Core& core) {
  const sudoku::Tutor& tutor = TutorOf(core);
  const std::size_t reason = tutor.Reason();
  card.previous = core.Describe("hint.previous");
  card.previous->enabled = reason > 0;
  card.next = core.Describe("hint.next");
  card.next->enabled = reason < tutor.Reasons();
  if (reason == 0) {
    card.next = Captioned(*card.next, Tr("Why?"));
    return;
  }
  card.reason = tutor.Shown()->step.reasons[reason - 1].text;
  card.place = Tr("Reason {step} of {steps}", Arg("step", reason), Arg("steps", tutor.Reasons()));
}

HintCard CardOfShownHint(const Core& core) {
  const sudoku::Tutor& tutor = TutorOf(core);
  HintCard card{.heading = Tr("Hint, part {step} of {steps}", Arg("step", tutor.Stage() + 1),
                              Arg("steps", tutor.Shown()->stages.size())),
                .text = tutor.Text(),
                .dismiss = core.Describe("hint.dismiss")};
  if (tutor.HasMore()) card.more = Captioned(core.Describe("hint.ask"), Tr("Tell me more"));
  if (!tutor.ApplyLabel().empty()) {
    const bool wrong = tutor.Shown()->kind == Hint::Kind::WrongValue;
    card.apply = Captioned(core.Describe(wrong ? "sudoku.undoSinceError" : "hint.apply"),
                           tutor.ApplyLabel());
    // Beside "Tell me more" there is room only for the words.
    card.apply->icon = {};
  }
  if (WhyNoLesson(core) == nullptr) card.lesson = core.Describe("hint.lesson");
  if (tutor.Reasons() > 0) AddReason(card, core);
  return card;
}

}  // namespace

std::optional<HintCard> HintCardOf(const Core& core) {
  const sudoku::Game& game = core.sudoku.GetGame();
  HintCard card;
  if (TutorOf(core).Searching()) {
    card = {.kind = HintCard::Kind::Searching,
            .heading = Tr("Looking for a hint…"),
            .dismiss = core.Describe("hint.dismiss")};
  } else if (TutorOf(core).Shown() != nullptr) {
    card = CardOfShownHint(core);
  } else if (game.Active() && game.GetStanding() == sudoku::Standing::FullButWrong) {
    card = {.kind = HintCard::Kind::FullButWrong,
            .heading = Tr("Not quite"),
            .text = StandingText(game),
            .apply = core.Describe("sudoku.undoSinceError")};
  } else {
    return std::nullopt;
  }
  card.textSpans = SpansOf(card.text, core.sudoku.Size());
  card.reasonSpans = SpansOf(card.reason, core.sudoku.Size());
  return card;
}

ActionRows HintActions() {
  return {
      {.id = "hint.ask",
       .places = AtSudoku,
       .title = Msg("Hint"),
       .help = Msg("Where to look; again, how to start; again, the step and its reasons"),
       .icon = "hint",
       .usage = "hint",
       .refusal = WhyInactive,
       .run = [](Core& core, const Action&) { core.sudoku.Act(&sudoku::Controller::AskHint); }},
      {.id = "hint.next",
       .places = AtSudoku,
       .title = Msg("The hint's next reason"),
       .label = Msg("Next"),
       .icon = "next",
       .usage = "why",
       .refusal = WhyNoReasons,
       .run = NextReason},
      {.id = "hint.previous",
       .places = AtSudoku,
       .title = Msg("The hint's previous reason"),
       .icon = "previous",
       .usage = "why-back",
       .refusal = WhyNoReasons,
       .run = PreviousReason},
      {.id = "hint.apply",
       .places = AtSudoku,
       .title = Msg("Apply the hint"),
       .usage = "apply",
       .refusal = WhyInactive,
       .run = [](Core& core, const Action&) { core.sudoku.ApplyHint(); }},
      {.id = "hint.lesson",
       .places = AtSudoku,
       .title = Msg("The lesson on the hint's technique"),
       .label = Msg("Lesson"),
       .icon = "learn",
       .usage = "technique",
       .refusal = WhyNoLesson,
       .run = OpenLessonOfHint},
      {.id = "hint.point", .places = AtSudoku, .run = PointAtNamedCell},
      {.id = "hint.dismiss",
       .places = AtSudoku,
       .title = Msg("Dismiss the hint"),
       .icon = "close",
       .run = [](Core& core, const Action&) { core.sudoku.Act(&sudoku::Controller::DismissHint); }},
      {.id = "hint.list",
       .places = AtSudoku,
       .title = Msg("Available steps…"),
       .help = Msg("List every step that can be made now. This counts as a hint"),
       .icon = "hint",
       .group = Group::Help,
       .usage = "steps",
       .refusal = WhyInactive,
       .run = ListSteps},
  };
}

}  // namespace qd::app
