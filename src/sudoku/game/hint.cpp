#include "sudoku/game/hint.h"

#include "common/translate.h"
#include "sudoku/coach/step.h"
#include "sudoku/coach/technique.h"
#include "sudoku/variant_coach/step.h"

namespace qd::sudoku {
namespace {

HintMark MarkOf(Role role) {
  switch (role) {
    case Role::On:
      return HintMark::On;
    case Role::Off:
      return HintMark::Off;
    case Role::Fin:
      return HintMark::Fin;
    case Role::Pattern:
      break;
  }
  return HintMark::Pattern;
}

/// Turns either coach's cells and candidates into those of a board of any size.
struct Widening {
  int size = classicSize;

  SpotSet operator()(CellSet cells) const { return cells; }
  SpotSet operator()(const variants::Cells& cells) const { return SpotSet::Numbered(cells, size); }
  SpotDigit operator()(Candidate candidate) const { return {candidate.cell, candidate.digit}; }
  SpotDigit operator()(variants::CellDigit candidate) const {
    return {Spot::Numbered(candidate.cell, size), candidate.digit};
  }
};

/// Adds the marks and arrows of a step, or of one of its parts.
template <typename Drawn, typename Shown>
void CopyDrawing(const Drawn& drawn, Widening widened, Shown& shown) {
  for (const auto& each : drawn.marks)
    shown.look.marks.push_back({widened(each.candidate), MarkOf(each.role)});
  for (const auto& link : drawn.links)
    shown.links.push_back({widened(link.from), widened(link.to), link.strong});
}

template <typename AnyStep>
Hint HintOfEither(const AnyStep& step, Widening widened, const SpotSet& ground) {
  HintStep shown{.look = {.area = ground, .pattern = widened(step.cells)},
                 .technique = std::string(step.technique->name),
                 .title = step.technique->Title(),
                 .definition = step.technique->Lesson(),
                 .conclusion = step.parts.at(0).text};
  for (const auto each : step.placements) shown.placements.push_back(widened(each));
  for (const auto each : step.eliminations) shown.eliminations.push_back(widened(each));
  CopyDrawing(step, widened, shown);
  for (std::size_t part = 1; part < step.parts.size(); ++part) {
    // Only the pattern's cells show their candidates: any more would bury a simple reason.
    const SpotSet cells = widened(step.parts[part].cells);
    shown.reasons.push_back(
        {step.parts[part].text, {.area = cells, .pattern = cells & shown.look.pattern}});
    CopyDrawing(step.parts[part], widened, shown.reasons.back());
  }
  const auto titled = [&shown](const std::string& text) {
    return Tr("{technique}: {reasoning}", Arg("technique", shown.title), Arg("reasoning", text));
  };
  std::vector<std::string> stages = {step.where, titled(step.nudge), titled(shown.conclusion)};
  return {Hint::Kind::Step, std::move(stages), widened(step.area), {}, std::move(shown)};
}

}  // namespace

HintLook Hint::LookAt(std::size_t stage, std::size_t reason) const {
  if (stage + 1 < stages.size()) return {.area = area};
  HintLook look = reason == 0 ? step.look : step.reasons.at(reason - 1).look;
  look.mistakes = mistakes;
  look.candidates = step.look.candidates;
  for (const SpotDigit gone : step.eliminations) look.marks.push_back({gone, HintMark::Eliminate});
  for (const SpotDigit placed : step.placements) look.marks.push_back({placed, HintMark::Place});
  return look;
}

Hint HintOf(const Step& step) {
  SpotSet houses;
  for (const House house : step.houses) houses |= house.Cells();
  return HintOfEither(step, {}, houses);
}

Hint HintOfVariant(const variants::Step& step, const Rulebook& rules) {
  SpotSet clues;
  for (const int constraint : step.constraints) clues |= rules.CellsOf(constraint);
  return HintOfEither(step, {rules.Size()}, clues);
}

}  // namespace qd::sudoku
