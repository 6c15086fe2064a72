#pragma once

#include <array>
#include <compare>
#include <vector>

#include "sudoku/grid/cell_set.h"
#include "sudoku/grid/digit_set.h"

namespace qd::sudoku {

/// A set of candidates, kept as the cells of each digit.
class CandidateSet {
 public:
  CandidateSet() = default;
  CandidateSet(CellSet cells, int digit) { (*this)[digit] = cells; }
  explicit CandidateSet(Candidate candidate) { Add(candidate); }

  /// The cells of one digit.
  CellSet& operator[](int digit) { return cells_[digit - 1]; }
  CellSet operator[](int digit) const { return cells_[digit - 1]; }

  bool Empty() const { return Cells().Empty(); }
  bool Has(Candidate candidate) const { return (*this)[candidate.digit].Has(candidate.cell); }
  void Add(Candidate candidate) { (*this)[candidate.digit].Add(candidate.cell); }
  /// The cells that have a candidate here.
  CellSet Cells() const {
    CellSet all;
    for (const CellSet cells : cells_) all |= cells;
    return all;
  }
  /// The digits that have a candidate here.
  DigitSet Digits() const;
  int Size() const;
  /// The candidates in reading order.
  std::vector<Candidate> List() const;

  CandidateSet& operator|=(const CandidateSet& other) {
    for (int index = 0; index < 9; ++index) cells_[index] |= other.cells_[index];
    return *this;
  }
  CandidateSet& operator&=(const CandidateSet& other) {
    for (int index = 0; index < 9; ++index) cells_[index] &= other.cells_[index];
    return *this;
  }
  friend CandidateSet operator|(CandidateSet one, const CandidateSet& other) {
    return one |= other;
  }
  friend CandidateSet operator&(CandidateSet one, const CandidateSet& other) {
    return one &= other;
  }
  bool operator==(const CandidateSet&) const = default;
  /// Some fixed order, for use as a key.
  std::strong_ordering operator<=>(const CandidateSet& other) const;

 private:
  std::array<CellSet, 9> cells_{};
};

}  // namespace qd::sudoku
