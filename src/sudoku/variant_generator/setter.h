#pragma once

#include <optional>

#include "common/cancellation.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_generator/draft.h"

namespace qd::sudoku::variants::setting {

/// Makes a puzzle of a draft. Wherever the coach is stuck it adds a given, or cuts cages anew, and
/// then it takes out what the coach can do without. No step of the coach assumes that there is one
/// solution, so reaching the end proves it.
class Setter {
 public:
  Setter(Draft& draft, Mix mix, Level level, Random& random, CancelToken cancel);

  /// Whether the draft is now a puzzle of the level that needs each of its variants.
  bool Run();

 private:
  /// Call it after each change to the draft's clues.
  void Recoach() { coach_ = Coach(draft_.AllRules()); }
  /// A killer keeps all its cages, unless another variant is to take the place of some.
  bool IsAllCaged() const;
  Grading Try(Level ceiling) const;
  /// Whether the draft, which has just been changed, is solved within the ceiling. The first
  /// extreme one is final.
  bool Passes();
  bool IsHardEnough() const { return reached_ >= ceiling_; }

  void AddGivens();
  bool RecutUntilSolved();
  /// A cell that the coach has left open: mostly one with many candidates, and with no clue on it.
  int OpenCell(const std::vector<Digits>& candidates);
  void Give(int cell, bool given);

  void Thin();
  void RemoveGivens();
  void RemoveClues(Mix variants, bool toLevelOnly);
  void JoinCagesToLevel();
  bool FillHalf();
  bool NeedsEveryVariant() const;

  Draft& draft_;
  Mix mix_;
  Level level_;
  Random& random_;
  CancelToken cancel_;
  Coach coach_;
  /// For each cell, whether a given there would sit on a clue.
  std::vector<bool> avoided_;
  /// The hardest steps that are allowed for now.
  Level ceiling_;
  /// The level of the draft when it was last solved.
  Level reached_ = Level::Beginner;
  bool givensInTwins_;
  /// The cells that were given, in that order, without their twins.
  Cells given_;
};

}  // namespace qd::sudoku::variants::setting
