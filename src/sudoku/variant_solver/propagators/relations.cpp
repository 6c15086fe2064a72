#include "sudoku/variant_solver/propagators/relations.h"

#include <algorithm>

namespace qd::sudoku::variants::solver {
namespace {

PairTable Transposed(const PairTable& table) {
  PairTable back{};
  for (int first = 0; first < maxSize; ++first) {
    for (Mask rest = table[first]; rest != 0; rest &= rest - 1) {
      back[std::countr_zero(rest)] |= 1U << first;
    }
  }
  return back;
}

}  // namespace

Relations::Lookup::Lookup(const PairTable& table) {
  for (int part = 0; part < 4; ++part) {
    for (unsigned digits = 1; digits < 16; ++digits) {
      parts_[part][digits] =
          parts_[part][digits & (digits - 1)] | table[4 * part + std::countr_zero(digits)];
    }
  }
}

void Relations::Add(int first, int second, const PairTable& table) {
  const int index = static_cast<int>(std::ranges::find(tables_, table) - tables_.begin());
  if (index == std::ssize(tables_)) {
    tables_.push_back(table);
    lookups_.emplace_back(table);
    lookups_.emplace_back(Transposed(table));
  }
  for (const int cell : {first, second}) arcs_[cell].reserve(4);
  arcs_[first].push_back({second, 2 * index});
  arcs_[second].push_back({first, 2 * index + 1});
}

void Relations::Explain(const Removal& removal, const Mask* /*domains*/, Explanation& why) const {
  const Lookup& back = lookups_[(removal.cause.detail >> cellBits) ^ 1];
  why.Lacks(removal.cause.detail & ((1 << cellBits) - 1), back.Partners(removal.values));
}

}  // namespace qd::sudoku::variants::solver
