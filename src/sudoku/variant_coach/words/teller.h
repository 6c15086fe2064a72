#pragma once

#include <string>
#include <vector>

#include "common/translate.h"
#include "sudoku/coach/sentence.h"
#include "sudoku/variant_coach/finders/finding.h"
#include "sudoku/variant_coach/words/names.h"

namespace qd::sudoku::variants::coach {

/// Some digits, in each of some cells.
struct Batch {
  CellMask cells;
  Digits digits;
};

CellMask CellsOf(const std::vector<Claim>& claims);

/// The claims in few batches, each of which is short enough for a sentence.
std::vector<Batch> InBatches(const std::vector<Claim>& claims);

/// Writes and draws a step.
class Teller {
 public:
  Teller(const Model& puzzleModel, const Board& before, const Technique& technique);

  /// Adds a sentence about some cells and those that it names. It shows the arrows and the marks
  /// there that were drawn since the last sentence, or without such marks, the earlier ones.
  void Say(const std::string& sentence, const CellMask& cells);
  bool HasSaid(const std::string& sentence) const;
  /// The first stage: at a thing, or at the house that has most of some cells.
  void LookAt(const std::string& thing, const CellMask& area);
  void StartAmong(const CellMask& cells);
  /// Adds cells to the pattern, and marks those of these digits that they have.
  void Draw(const CellMask& cells, Digits digits = 0, Role role = Role::Pattern);
  void Mark(CellDigit candidate, Role role);
  void Link(CellDigit from, CellDigit to, bool strong);
  /// Notes a constraint, if the source is one.
  void RestOn(int source);
  void RestOn(const Clue& clue);
  /// Says through which rule cells of the one set see those of the other, unless it is a house's.
  void SayHowTheySee(const CellMask& some, const CellMask& others);
  /// Puts the last sentence, which is the result, first.
  void LeadWithLast();
  Step Finish();

  const Model& model;
  const Board& board;
  const Names names;
  Step step;

 private:
  CellMask pattern_;
  /// What the next sentence shows.
  Step::Part next_;
  std::array<PackedDigits, maxCells> marked_{};
};

}  // namespace qd::sudoku::variants::coach
