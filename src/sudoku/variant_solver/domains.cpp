#include "sudoku/variant_solver/domains.h"

#include <algorithm>

#include "common/bits.h"

namespace qd::sudoku::variants::solver {

Domains::Domains(int count, Mask values)
    : now_(count, values), valueCount_(count * CountBits(values)) {
  MakeRoom();
}

void Domains::MakeRoom() {
  if (valueCount_ < trailRoom_) return;
  trailRoom_ = 2 * valueCount_;
  auto larger = std::make_unique_for_overwrite<Removal[]>(trailRoom_);
  std::copy_n(trail_.get(), trailSize_, larger.get());
  trail_ = std::move(larger);
}

int Domains::AddVariable(Mask values) {
  now_.push_back(values);
  valueCount_ += CountBits(values);
  MakeRoom();
  return Count() - 1;
}

int Domains::AddMemo() {
  memos_.push_back(Lanes{});
  return static_cast<int>(memos_.size()) - 1;
}

void Domains::OpenLevel() {
  copies_.insert(copies_.end(), now_.begin(), now_.end());
  memoCopies_.insert(memoCopies_.end(), memos_.begin(), memos_.end());
  starts_.push_back(trailSize_);
}

void Domains::BackTo(int level) {
  if (level == Level()) return;
  std::copy_n(Before(level + 1), now_.size(), now_.begin());
  trailSize_ = starts_[level];
  copies_.resize(level * now_.size());
  std::copy_n(memoCopies_.data() + level * memos_.size(), memos_.size(), memos_.begin());
  memoCopies_.resize(level * memos_.size());
  starts_.resize(level);
}

}  // namespace qd::sudoku::variants::solver
