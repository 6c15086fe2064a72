#include "coach/audit.h"

namespace qd::sudoku {

Position PositionOf(const CandidateState& state) {
  Position position{.notes = state.ByCell()};
  for (const Cell cell : ~state.Blanks()) {
    (state.Givens().Has(cell) ? position.givens : position.entries).Set(cell, state.Values()[cell]);
  }
  return position;
}

std::string Fault(const Step& step, const CandidateState& state, const Grid& solution) {
  if (step.placements.empty() && step.eliminations.empty()) return "it changes nothing";
  for (const Candidate placed : step.placements) {
    if (solution[placed.cell] != placed.digit) return "it places a wrong digit";
    if (!state.Has(placed)) return "it fills a full cell";
  }
  for (const Candidate removed : step.eliminations) {
    if (solution[removed.cell] == removed.digit) return "it removes a true digit";
    if (!state.Has(removed)) return "it repeats an elimination";
  }
  const auto onBoard = [&](Candidate candidate) {
    return state.Has(candidate) || state.Values()[candidate.cell] == candidate.digit;
  };
  for (const Mark& mark : step.marks) {
    if (!onBoard(mark.candidate)) return "it marks a candidate that is not there";
  }
  for (const Link& link : step.links) {
    if (!onBoard(link.from) || !onBoard(link.to)) return "it links a candidate that is not there";
  }
  if (step.marks.empty() || step.cells.Empty()) return "it has no drawing";
  if (!step.where.ends_with('.') || !step.text.ends_with('.')) return "it lacks its words";
  return {};
}

}  // namespace qd::sudoku
