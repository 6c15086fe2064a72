#include <algorithm>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/finder.h"
#include "sudoku/course/proof.h"
#include "sudoku/course/setting.h"
#include "sudoku/game/hint.h"
#include "sudoku/variant_coach/coach.h"

namespace qd::sudoku::course {
namespace {

/// Keeps the chain so far in a picture that takes it further.
void CarryOn(const Picture& before, Picture& picture) {
  if (before.links.empty() || picture.links.empty()) return;
  if (before.links.back().to != picture.links.front().from) return;
  picture.links.insert(picture.links.begin(), before.links.begin(), before.links.end());
  picture.marks.insert(picture.marks.begin(), before.marks.begin(), before.marks.end());
}

/// `area` is shaded in all its pictures but the nudge's.
Proof ProofOf(const Hint& hint, const std::string& nudge, const SpotSet& area) {
  const HintStep& step = hint.step;
  const Picture pattern{area, step.look.pattern, step.look.marks, step.links};
  Proof proof{{nudge, {.area = hint.area}}, pattern, {}, {step.conclusion, pattern}};
  proof.result.picture.marks = hint.LookAt(hint.stages.size() - 1).marks;
  for (const HintReason& reason : step.reasons) {
    Picture picture{area, reason.look.area, reason.look.marks, reason.links};
    if (!proof.reasons.empty()) CarryOn(proof.reasons.back().picture, picture);
    proof.reasons.push_back({reason.text, std::move(picture)});
  }
  return proof;
}

/// A digit that is put in removes the other candidates of its cell.
template <typename Changes>
bool Gives(const Changes& placements, const Changes& eliminations, SpotDigit answer,
           bool removing) {
  const auto same = [&](auto each) { return SpotDigit{each.cell, each.digit} == answer; };
  const auto ousts = [&](auto each) { return Spot(each.cell) == answer.cell && !same(each); };
  if (!removing) return std::ranges::any_of(placements, same);
  return std::ranges::any_of(eliminations, same) || std::ranges::any_of(placements, ousts);
}

std::optional<Step> ClassicStepFor(const Technique& technique, const Setting& setting,
                                   SpotDigit answer, CancelToken cancel) {
  const CandidateState state = StateOf(setting);
  std::optional<Step> step = NextStep(state, technique, cancel);
  if (!step || Gives(step->placements, step->eliminations, answer, setting.removing)) {
    return step;
  }
  step.reset();
  int smallest = 0;
  const auto take = [&](const Finding& finding) {
    if ((step && finding.size >= smallest) ||
        !Gives(finding.effect.placements.List(), finding.effect.eliminations.List(), answer,
               setting.removing)) {
      return false;
    }
    step = finding.ToStep(technique);
    smallest = finding.size;
    return smallest == 0;
  };
  technique.find(state, Sink(take, Scope::All, cancel));
  return step;
}

std::optional<Proof> ClassicProof(std::string_view technique, const Setting& setting,
                                  SpotDigit answer, CancelToken cancel) {
  const std::optional<Step> step =
      ClassicStepFor(*FindTechnique(technique), setting, answer, cancel);
  if (!step) return std::nullopt;
  const Hint hint = HintOf(*step);
  return ProofOf(hint, step->nudge, hint.step.look.area);
}

std::optional<Proof> VariantProof(std::string_view technique, const Setting& setting,
                                  SpotDigit answer, CancelToken cancel) {
  const Rulebook rules(setting.rules);
  for (const variants::Step& step :
       variants::Coach(setting.rules)
           .AllSteps(setting.values.ByRows(), {}, *variants::FindTechnique(technique), cancel)) {
    const Hint hint = HintOfVariant(step, rules);
    if (Gives(hint.step.placements, hint.step.eliminations, answer, setting.removing)) {
      return ProofOf(hint, step.nudge, {});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Proof> ProveByCoach(const Recipe& recipe, const Setting& setting, SpotDigit answer,
                                  CancelToken cancel) {
  const auto prove = recipe.skill == Skill::Variant ? VariantProof : ClassicProof;
  for (const std::string_view technique : recipe.Techniques()) {
    if (std::optional<Proof> proof = prove(technique, setting, answer, cancel)) return proof;
  }
  return std::nullopt;
}

}  // namespace qd::sudoku::course
