#pragma once

#include <array>
#include <span>
#include <utility>

#include "sudoku/rules/puzzle.h"
#include "sudoku/variant_coach/model/model.h"

namespace qd::sudoku::variants::coach {

/// The digits and candidates as the finders read them, both by cell and by digit.
class Board {
 public:
  /// As Coach takes them.
  Board(const Model& model, const Values& values, std::span<const Digits> notes = {});

  /// A blank cell's candidates, or a filled one's digit.
  Digits operator[](int cell) const { return digits_[cell]; }
  /// The blank cells in which a digit is a candidate.
  const CellMask& Places(int digit) const { return places_[digit - 1]; }
  const CellMask& Blanks() const { return blanks_; }
  bool IsBlank(int cell) const { return blanks_.Has(cell); }
  Digits DigitsOf(const CellMask& cells) const {
    Digits digits = 0;
    for (const int cell : cells) digits |= digits_[cell];
    return digits;
  }
  /// Whether the values that it began with repeat, or go against their marks.
  bool Clashes() const { return clashes_; }
  /// Those of the blank cells.
  int CountCandidates() const;
  Values ToValues() const;
  std::vector<Digits> ToCandidates() const;

  /// Enters a digit and clears it from the cell's peers.
  void Place(int cell, int digit) {
    for (const int other : EachDigit(digits_[cell])) places_[other - 1].Remove(cell);
    digits_[cell] = Only(digit);
    blanks_.Remove(cell);
    const CellMask seen = model_->peers[cell] & places_[digit - 1];
    for (const int peer : seen) digits_[peer] &= ~Only(digit);
    places_[digit - 1] -= seen;
    changed_ |= seen;
    changed_.Add(cell);
  }
  void Remove(int cell, Digits digits) {
    for (const int digit : EachDigit(digits)) places_[digit - 1].Remove(cell);
    digits_[cell] &= ~digits;
    changed_.Add(cell);
  }
  /// The cells that have changed since this was last asked.
  CellMask TakeChanged() { return std::exchange(changed_, {}); }

 private:
  const Model* model_;
  std::array<PackedDigits, maxCells> digits_{};
  std::array<CellMask, maxSize> places_{};
  CellMask blanks_;
  CellMask changed_;
  bool clashes_ = false;
};

/// A copy of the candidates of a clue's cells, for it to narrow.
class ClueCopy {
 public:
  ClueCopy(const Clue& clue, const Board& board) : size_(clue.cells.size()) {
    for (std::size_t at = 0; at < size_; ++at) digits_[at] = board[clue.cells[at]];
  }

  PackedDigits& operator[](int at) { return digits_[at]; }
  ClueDigits Span() { return {digits_.data(), size_}; }

 private:
  std::size_t size_;
  std::array<PackedDigits, maxCells> digits_;
};

}  // namespace qd::sudoku::variants::coach
