#pragma once

#include "sudoku/coach/candidate_set.h"
#include "sudoku/grid/grid.h"
#include "sudoku/grid/house.h"

namespace qd::sudoku {

struct Position;
struct Step;

/// What a step does to the board.
struct Effect {
  CandidateSet eliminations;
  CandidateSet placements;

  bool Empty() const { return eliminations.Empty() && placements.Empty(); }
  auto operator<=>(const Effect&) const = default;
};

/// The board as the finders read it: its digits, and its candidates both by cell and by digit.
class CandidateState {
 public:
  /// A fresh puzzle, with every legal candidate.
  explicit CandidateState(const Grid& givens);
  /// A position in play. A blank cell has its legal notes, or with no notes every legal candidate.
  explicit CandidateState(const Position& position);

  const Grid& Values() const { return values_; }
  CellSet Givens() const { return givens_; }
  CellSet Blanks() const { return blanks_; }
  bool IsFull() const { return blanks_.Empty(); }

  /// The candidates of a cell; none for a filled one.
  DigitSet Digits(Cell cell) const { return byCell_[cell]; }
  /// The digits that are a candidate in any of these cells.
  DigitSet Digits(CellSet cells) const {
    DigitSet digits;
    for (const Cell cell : cells) digits |= byCell_[cell];
    return digits;
  }
  /// The cells where a digit is a candidate.
  CellSet Cells(int digit) const { return byDigit_[digit]; }
  CellSet Cells(int digit, House house) const { return byDigit_[digit] & house.Cells(); }
  bool Has(Candidate candidate) const { return byCell_[candidate.cell].Has(candidate.digit); }
  /// The cells that have exactly `count` candidates, from 1 to 3.
  CellSet CellsWithCount(int count) const;
  const CandidateGrid& ByCell() const { return byCell_; }
  const CandidateSet& ByDigit() const { return byDigit_; }
  /// The candidates of these digits in these cells.
  CandidateSet Within(CellSet cells, DigitSet digits = DigitSet::All()) const {
    CandidateSet found;
    for (const int digit : digits) found[digit] = byDigit_[digit] & cells;
    return found;
  }
  /// The cells where `digit` is a candidate and that see every one of `cells`.
  CellSet Seeing(CellSet cells, int digit) const { return CommonPeers(cells) & byDigit_[digit]; }
  /// The same board without the candidates of any other digit.
  CandidateState Only(DigitSet digits) const;

  /// Enters a digit and clears it from the cell's peers.
  void Place(Candidate candidate);
  /// Removes a candidate, if it is there.
  void Eliminate(Candidate candidate) {
    byCell_[candidate.cell].Remove(candidate.digit);
    byDigit_[candidate.digit].Remove(candidate.cell);
  }
  /// Makes all of a step's changes.
  void Apply(const Effect& effect);
  void Apply(const Step& step);

  bool operator==(const CandidateState&) const = default;

 private:
  CandidateSet byDigit_;
  CellSet givens_;
  CellSet blanks_;
  CandidateGrid byCell_;
  Grid values_;
};

}  // namespace qd::sudoku
