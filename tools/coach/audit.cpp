#include "coach/audit.h"

#include <algorithm>

#include "common/text.h"
#include "sudoku/coach/technique.h"
#include "sudoku/coach/wording.h"

namespace qd::sudoku {
namespace {

std::string FaultOfDrawing(const std::vector<Mark>& marks, const std::vector<Link>& links,
                           const CandidateState& state, CellSet within) {
  const auto onBoard = [&](Candidate candidate) {
    return within.Has(candidate.cell) &&
           (state.Has(candidate) || state.Values()[candidate.cell] == candidate.digit);
  };
  for (const Mark& mark : marks) {
    if (!onBoard(mark.candidate)) return "it marks a candidate that is not there";
  }
  for (const Link& link : links) {
    if (!onBoard(link.from) || !onBoard(link.to)) return "it links a candidate that is not there";
  }
  return {};
}

std::string FaultOfPart(const StepPart& part, const CandidateState& state) {
  if (part.text.find_first_of(".{}\n") + 1 != part.text.size()) return "a part is not one sentence";
  for (const char* gap : {"  ", " ,", " ."}) {
    if (part.text.find(gap) != std::string::npos) return "a sentence has a gap";
  }
  if (part.cells.Empty()) return "a sentence has no cells";
  if (!part.cells.Contains(CellsNamedIn(part.text))) return "a sentence names an unlit cell";
  return FaultOfDrawing(part.marks, part.links, state, part.cells);
}

/// Whether a sentence has a digit that is no number of a house.
bool NamesDigit(std::string_view sentence, int digit) {
  std::string_view before;
  for (const std::string_view word : Words(sentence)) {
    if (word[0] == '0' + digit && before != "row" && before != "column" && before != "box") {
      return true;
    }
    before = word;
  }
  return false;
}

std::string FaultOfEarlyStages(const Step& step) {
  if (!step.where.ends_with('.') || !step.nudge.ends_with('.')) return "it lacks an early stage";
  if (!IsShort(step.nudge)) return "its second stage is too long";
  if (step.area.Empty() || step.area.Size() > 9) return "its area is not a house at most";
  if (!step.area.Meets(step.cells | step.parts.front().cells)) return "its area misses the pattern";
  const auto isGivenAway = [&](Candidate candidate) {
    return CellsNamedIn(step.nudge).Has(candidate.cell) && NamesDigit(step.nudge, candidate.digit);
  };
  const bool tells = std::ranges::any_of(step.placements, isGivenAway) ||
                     std::ranges::any_of(step.eliminations, isGivenAway);
  return tells ? "its second stage gives the result away" : "";
}

}  // namespace

std::string FaultOfWords(const Step& step, const CandidateState& state) {
  if (step.parts.size() < 2) return "it gives no reason";
  std::string text;
  for (const StepPart& part : step.parts) {
    if (!IsShort(part.text)) return "a sentence is too long";
    if (const std::string fault = FaultOfPart(part, state); !fault.empty()) {
      return fault + " (" + part.text + ")";
    }
    AppendSentence(text, part.text);
  }
  if (text != step.text) return "its parts are not its text";
  CellSet changed = Victims(step);
  for (const Candidate placed : step.placements) changed.Add(placed.cell);
  if (step.parts.front().cells != changed) return "it does not start with its result";
  if (!CellsNamedIn(text).Contains(changed)) return "it does not name all that it changes";
  return FaultOfEarlyStages(step);
}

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
  if (step.marks.empty() || step.cells.Empty()) return "it has no drawing";
  const std::string fault = FaultOfDrawing(step.marks, step.links, state, CellSet::All());
  return fault.empty() ? FaultOfWords(step, state) : fault;
}

}  // namespace qd::sudoku
