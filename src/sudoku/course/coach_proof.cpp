#include <algorithm>

#include "sudoku/coach/coach.h"
#include "sudoku/coach/finder.h"
#include "sudoku/course/proof.h"
#include "sudoku/course/setting.h"
#include "sudoku/variant_coach/coach.h"

namespace qd::sudoku::course {
namespace {

HintMark MarkFor(Role role) {
  if (role == Role::On) return HintMark::On;
  if (role == Role::Off) return HintMark::Off;
  return role == Role::Fin ? HintMark::Fin : HintMark::Pattern;
}

/// Keeps the chain so far in a picture that takes it further.
void CarryOn(const Picture& before, Picture& picture) {
  if (before.links.empty() || picture.links.empty()) return;
  if (before.links.back().to != picture.links.front().from) return;
  picture.links.insert(picture.links.begin(), before.links.begin(), before.links.end());
  picture.marks.insert(picture.marks.begin(), before.marks.begin(), before.marks.end());
}

/// Turns what either coach says into a proof on a board of some size.
struct StepReader {
  int size;

  SpotDigit Wide(Candidate each) const { return {each.cell, each.digit}; }
  SpotDigit Wide(variants::CellDigit each) const {
    return {Spot::Numbered(each.cell, size), each.digit};
  }
  SpotSet Wide(CellSet cells) const { return cells; }
  SpotSet Wide(const variants::Cells& cells) const { return SpotSet::Numbered(cells, size); }

  /// Of a step, or of a part of one.
  template <typename Drawn>
  Picture PictureOf(const Drawn& drawn) const {
    Picture picture{.pattern = Wide(drawn.cells)};
    for (const auto& mark : drawn.marks) {
      picture.marks.push_back({Wide(mark.candidate), MarkFor(mark.role)});
    }
    for (const auto& link : drawn.links) {
      picture.links.push_back({Wide(link.from), Wide(link.to), link.strong});
    }
    return picture;
  }

  template <typename AnyStep>
  Proof ProofOf(const AnyStep& step, const SpotSet& area) const {
    Proof proof{{step.nudge, {.area = Wide(step.area)}}, PictureOf(step)};
    proof.pattern.area = area;
    proof.result = {step.parts.at(0).text, proof.pattern};
    for (const auto each : step.eliminations) {
      proof.result.picture.marks.push_back({Wide(each), HintMark::Eliminate});
    }
    for (const auto each : step.placements) {
      proof.result.picture.marks.push_back({Wide(each), HintMark::Place});
    }
    for (const auto& part : std::span(step.parts).subspan(1)) {
      Picture picture = PictureOf(part);
      picture.area = area;
      if (!proof.reasons.empty()) CarryOn(proof.reasons.back().picture, picture);
      proof.reasons.push_back({part.text, std::move(picture)});
    }
    return proof;
  }

  /// A digit that is put in removes the other candidates of its cell.
  template <typename Changes>
  bool Gives(const Changes& placements, const Changes& eliminations, SpotDigit answer,
             bool removing) const {
    const auto same = [&](auto each) { return Wide(each) == answer; };
    const auto ousts = [&](auto each) { return Wide(each).cell == answer.cell && !same(each); };
    if (!removing) return std::ranges::any_of(placements, same);
    return std::ranges::any_of(eliminations, same) || std::ranges::any_of(placements, ousts);
  }
};

std::optional<Step> ClassicStepFor(const Technique& technique, const Setting& setting,
                                   SpotDigit answer, CancelToken cancel) {
  const StepReader reader{classicSize};
  const CandidateState state = StateOf(setting);
  std::optional<Step> step = NextStep(state, technique, cancel);
  if (!step || reader.Gives(step->placements, step->eliminations, answer, setting.removing)) {
    return step;
  }
  step.reset();
  int smallest = 0;
  const auto take = [&](const Finding& finding) {
    if ((step && finding.size >= smallest) ||
        !reader.Gives(finding.effect.placements.List(), finding.effect.eliminations.List(), answer,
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
  SpotSet area;
  for (const House house : step->houses) area |= house.Cells();
  return StepReader{classicSize}.ProofOf(*step, area);
}

std::optional<Proof> VariantProof(std::string_view technique, const Setting& setting,
                                  SpotDigit answer, CancelToken cancel) {
  const StepReader reader{setting.rules.size};
  for (const variants::Step& step :
       variants::Coach(setting.rules)
           .AllSteps(setting.values.ByRows(), {}, *variants::FindTechnique(technique), cancel)) {
    if (reader.Gives(step.placements, step.eliminations, answer, setting.removing)) {
      return reader.ProofOf(step, {});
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
