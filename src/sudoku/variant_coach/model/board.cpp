#include "sudoku/variant_coach/model/board.h"

namespace qd::sudoku::variants::coach {

Board::Board(const Model& model, const Values& values, std::span<const Digits> notes)
    : model_(&model), blanks_(model.everywhere), clashes_(model.impossible) {
  std::array<CellMask, maxSize> seen{};
  for (int cell = 0; cell < std::ssize(values); ++cell) {
    const int digit = values[cell];
    if (digit == 0) continue;
    clashes_ |= seen[digit - 1].Has(cell);
    seen[digit - 1] |= model.peers[cell];
    digits_[cell] = Only(digit);
    blanks_.Remove(cell);
  }
  for (int digit = 1; digit <= model.size; ++digit) {
    places_[digit - 1] = blanks_ - seen[digit - 1];
    for (const int cell : places_[digit - 1]) digits_[cell] |= Only(digit);
  }
  for (const Claim mark : model.marks) {
    if (IsBlank(mark.cell)) Remove(mark.cell, model.all & ~mark.digits);
    clashes_ |= (digits_[mark.cell] & mark.digits) == 0;
  }
  for (int cell = 0; cell < std::ssize(notes); ++cell) {
    if (IsBlank(cell) && notes[cell] != 0) Remove(cell, model.all & ~notes[cell]);
  }
}

int Board::CountCandidates() const {
  int count = 0;
  for (int digit = 1; digit <= model_->size; ++digit) count += Places(digit).Size();
  return count;
}

Values Board::ToValues() const {
  Values values(model_->rules.CellCount());
  for (const int cell : model_->everywhere - blanks_) values[cell] = Lowest(digits_[cell]);
  return values;
}

std::vector<Digits> Board::ToCandidates() const {
  return {digits_.begin(), digits_.begin() + model_->rules.CellCount()};
}

}  // namespace qd::sudoku::variants::coach
