#include "sudoku/variant_solver/propagators/peers.h"

namespace qd::sudoku::variants::solver {

void Peers::Join(const Cells& cells) {
  if (cells.size() == 2) return Join(cells[0], cells[1]);
  const CellBits all(cells);
  for (const int cell : cells) {
    sets_[cell] = sets_[cell] | all;
    sets_[cell].Remove(cell);
  }
}

void Peers::Join(int one, int other) {
  if (one == other) return;
  sets_[one].Add(other);
  sets_[other].Add(one);
}

void Peers::Share(int one, int other) {
  for (const int peer : (sets_[one] | sets_[other]).List()) {
    Join(one, peer);
    Join(other, peer);
  }
}

void Peers::Finish() {
  starts_.reserve(sets_.size() + 1);
  starts_.push_back(0);
  for (const CellBits& set : sets_) starts_.push_back(starts_.back() + set.Size());
  lists_.resize(starts_.back());
  for (int* next = lists_.data(); const CellBits& set : sets_) next = set.CopyTo(next);
}

bool Peers::AllDiffer(const Cells& cells) const {
  CellBits common(cells);
  for (const int cell : cells) {
    if (!common.Has(cell)) return false;
    common = common & sets_[cell];
  }
  return true;
}

}  // namespace qd::sudoku::variants::solver
