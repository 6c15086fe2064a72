#include "sudoku/coach/candidate_state.h"

#include "sudoku/coach/step.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

CandidateState::CandidateState(const Grid& givens)
    : givens_(givens.Filled()), blanks_(~givens_), byCell_(givens.Candidates()), values_(givens) {
  for (const Cell cell : blanks_) {
    for (const int digit : byCell_[cell]) byDigit_[digit].Add(cell);
  }
}

CandidateState::CandidateState(const Position& position) : CandidateState(position.Values()) {
  givens_ = position.givens.Filled();
  if (!position.notes) return;
  for (const Cell cell : blanks_) {
    const DigitSet noted = (*position.notes)[cell];
    if (noted.Empty()) continue;
    for (const int digit : byCell_[cell] - noted) Eliminate({cell, digit});
  }
}

CellSet CandidateState::CellsWithCount(int count) const {
  std::array<CellSet, 4> moreThan;
  for (int digit = 1; digit <= 9; ++digit) {
    moreThan[3] |= moreThan[2] & byDigit_[digit];
    moreThan[2] |= moreThan[1] & byDigit_[digit];
    moreThan[1] |= moreThan[0] & byDigit_[digit];
    moreThan[0] |= byDigit_[digit];
  }
  return moreThan[count - 1] - moreThan[count];
}

CandidateState CandidateState::Only(DigitSet digits) const {
  CandidateState rest = *this;
  for (const int digit : ~digits) rest.byDigit_[digit] = {};
  for (DigitSet& candidates : rest.byCell_.values) candidates &= digits;
  return rest;
}

void CandidateState::Place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  for (const int other : byCell_[cell]) byDigit_[other].Remove(cell);
  byCell_[cell] = {};
  for (const Cell peer : byDigit_[digit] & Peers(cell)) byCell_[peer].Remove(digit);
  byDigit_[digit] -= Peers(cell);
  blanks_.Remove(cell);
  values_.Set(cell, digit);
}

void CandidateState::Apply(const Effect& effect) {
  for (int digit = 1; digit <= 9; ++digit) {
    for (const Cell cell : effect.eliminations[digit]) Eliminate({cell, digit});
    for (const Cell cell : effect.placements[digit]) Place({cell, digit});
  }
}

void CandidateState::Apply(const Step& step) {
  for (const Candidate candidate : step.eliminations) Eliminate(candidate);
  for (const Candidate candidate : step.placements) Place(candidate);
}

}  // namespace qd::sudoku
