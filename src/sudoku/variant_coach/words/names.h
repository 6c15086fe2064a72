#pragma once

#include <span>
#include <string>
#include <vector>

#include "sudoku/variant_coach/model/model.h"

// What a player calls digits, cells, houses and clues. Each is a phrase within a sentence.
namespace qd::sudoku::variants::coach {

/// `2, 5 and 7`; `3 to 8` for a long run.
std::string AndDigits(Digits digits);
std::string OrDigits(Digits digits);
/// Such as `1+2+4`, which counts as one word.
std::string Spelt(Digits set, char joint);
std::string Spelt(std::span<const PackedDigits> inOrder, char joint);

class Names {
 public:
  explicit Names(const Model& model) : model_(model) {}

  std::string Cell(int cell) const;
  /// The cells whose names stand in a text.
  CellMask CellsIn(std::string_view text) const;
  /// `r1c2, r1c5 and r3c4`. A long list ends in `and 5 more cells`.
  std::string AndCells(const CellMask& cells) const;
  std::string OrCells(const CellMask& cells) const;
  /// All of them, in their order.
  std::string InOrder(const Cells& cells) const;
  /// `r1c1+r1c2`: the terms of one sign in these cells.
  std::string Terms(const SumClue& sum, const CellMask& cells) const;

  /// `row 3`, `the region at r1c1`, `the cage of 12 at r1c1`.
  std::string Of(const Group& group) const;
  /// Rows, columns or regions, all of one kind.
  std::string Of(std::span<const Group* const> houses) const;
  std::string Of(const Clue& clue) const;
  /// A constraint as a whole.
  std::string OfSource(int source) const;
  /// The sentence that states a constraint's rule, with its own numbers where they matter.
  std::string RuleOf(int source) const;

 private:
  std::vector<std::string> Few(const CellMask& cells) const;
  /// Of the box with this first cell, from 1 in reading order, whatever the rules call it.
  int BoxNumber(int first) const;
  /// Fills in a phrase about a constraint, and some of its cells.
  std::string About(const char* phrase, const Constraint& constraint, const Cells& cells) const;
  std::string Thing(const Constraint& constraint, const Cells& cells) const;

  const Model& model_;
};

}  // namespace qd::sudoku::variants::coach
