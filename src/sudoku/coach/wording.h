#pragma once

#include <string>
#include <vector>

#include "common/lists.h"
#include "common/translate.h"
#include "sudoku/coach/candidate_set.h"
#include "sudoku/coach/phrases.h"
#include "sudoku/coach/sentence.h"
#include "sudoku/coach/step.h"

// How a step of any technique is told and drawn.
namespace qd::sudoku {

/// A step's result in words: `Remove 4 from r1c2 and r1c5.` or `Put 4 in r1c2.`
std::string Result(const Step& step);

/// Adds to what a step's latest reason shows. It is spent once another reason is told.
class Reason {
 public:
  explicit Reason(StepPart& part) : part_(part) {}

  Reason& Light(CellSet cells);
  /// Marks candidates, and lights their cells. A candidate keeps its first role.
  Reason& Show(const CandidateSet& candidates, Role role = Role::Pattern);
  Reason& Show(CellSet cells, int digit, Role role = Role::Pattern);
  Reason& Arrow(const Link& link);

 private:
  StepPart& part_;
};

/// Adds one sentence to a step's reasons, lighting the cells that it names.
Reason Tell(Step& step, std::string_view sentence);
/// Adds every sentence of these texts, with what the step has drawn in the cells that it names.
void Say(Step& step, const std::vector<std::string>& texts);
/// Puts the result before the reasons, and joins them all to the text. A step that has drawn no
/// arrows gets those of its reasons.
void Conclude(Step& step);

/// The first stage, for a pattern within a house and for one that only starts there.
void LookAt(Step& step, House house);
void StartIn(Step& step, House house);
/// Both early stages for a pattern of one digit, which starts in the first of the step's houses.
void LookAtDigit(Step& step, int digit);
/// Both early stages for a drawn pattern, from the house with most of these cells, which it
/// returns.
House LookAround(Step& step, CellSet cells);

/// The cells from which a step removes a digit, or any digit.
CellSet Victims(const Step& step, int digit);
CellSet Victims(const Step& step);

/// Marks candidates, and adds their cells to the pattern. A candidate keeps its first role.
void Draw(Step& step, const CandidateSet& candidates, Role role = Role::Pattern);

}  // namespace qd::sudoku
