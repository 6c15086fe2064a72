#include <algorithm>

#include "common/translate.h"
#include "sudoku/course/first_slides.h"
#include "sudoku/course/lessons.h"
#include "sudoku/course/proof.h"
#include "sudoku/course/scripts.h"
#include "sudoku/course/setting.h"

namespace qd::sudoku::course {
namespace {

Picture LinksOf(const Picture& pattern, bool strong) {
  Picture picture;
  for (const SpotLink& link : pattern.links) {
    if (link.strong != strong) continue;
    picture.links.push_back(link);
    for (const SpotDigit end : {link.from, link.to}) {
      picture.Mark({end.cell}, end.digit, HintMark::Pattern).pattern.Add(end.cell);
    }
  }
  return picture;
}

SpotSet CellsWithTwo(const Setting& setting) {
  SpotSet cells;
  for (const Spot cell : setting.noted) {
    if (setting.candidates[cell].Size() == 2) cells.Add(cell);
  }
  return cells;
}

Picture LongestClue(const variants::Rules& rules) {
  const variants::Constraint& clue = *std::ranges::max_element(
      rules.constraints, {}, [](const variants::Constraint& each) { return each.cells.size(); });
  return {.area = SpotSet::Numbered(clue.cells, rules.size),
          .pattern = {Spot::Numbered(clue.cells.front(), rules.size)}};
}

/// The setting without the notes that have no part in the proof. Those of one digit all have.
Setting Narrowed(Setting setting, const Proof& proof) {
  SpotSet matter = proof.result.picture.Cells();
  for (const Caption& reason : proof.reasons) matter |= reason.picture.Cells();
  if (setting.digit == 0) setting.noted &= matter;
  return setting;
}

Frame FrameOf(const Beat& beat, Setting setting, const Proof& proof) {
  Caption caption{Tr(beat.sentence)};
  if (beat.view == View::Everything) {
    setting.digit = 0;
  } else if (beat.view == View::Clue) {
    caption.picture = LongestClue(setting.rules);
  } else if (beat.view == View::Start) {
    caption.picture = proof.nudge.picture;
  } else if (beat.view == View::TwoLeft) {
    setting.noted = caption.picture.area = CellsWithTwo(setting);
  } else if (beat.view != View::Bare) {
    setting = Narrowed(setting, proof);
    caption.picture = beat.view == View::Pattern ? proof.pattern
                      : beat.view == View::Result
                          ? proof.result.picture
                          : LinksOf(proof.pattern, beat.view == View::Strong);
  }
  return Paint(setting, caption);
}

/// Those of a lesson on a pattern or a variant, round a step that a coach explains.
std::vector<Frame> ScriptedSlides(const Script& script, CancelToken cancel) {
  const Recipe recipe = RecipeFor(script.lesson);
  const Setting setting = MakeSetting(recipe, 0, exampleSeed, cancel);
  const Proof proof = Prove(recipe, setting, setting.example, cancel).value();
  const Setting narrowed = Narrowed(setting, proof);
  std::vector<Frame> frames;
  for (const Beat& beat : script.beats) {
    if (beat.sentence != nullptr) frames.push_back(FrameOf(beat, setting, proof));
    if (beat.view != View::Example) continue;
    for (const Caption& reason : proof.reasons) frames.push_back(Paint(narrowed, reason));
    frames.push_back(Paint(narrowed, proof.result));
  }
  return frames;
}

}  // namespace

Slides MakeSlides(const SlidesRequest& request, CancelToken cancel) {
  const std::string_view lesson = LessonNamed(request.lesson).name;
  std::vector<Frame> frames = FirstSlides(lesson, cancel);
  return {frames.empty() ? ScriptedSlides(ScriptOf(lesson), cancel) : std::move(frames)};
}

}  // namespace qd::sudoku::course
