#pragma once

#include <span>
#include <vector>

#include "sudoku/variant_solver/propagator.h"
#include "sudoku/variant_solver/propagators/peers.h"

namespace qd::sudoku::variants::solver {

/// Finds the cells outside a group that see two or more of its cells. If the group must hold a
/// digit, and a cell sees all the digit's places in it, that cell cannot have the digit.
class Outlook {
 public:
  /// Outside cells that all see the same cells of the group.
  struct View {
    /// A bit for each place in the group that they do not see.
    Mask unseen;
    /// Where they are in a list of viewers.
    int begin;
    int end;

    bool Remove(const Cells& viewers, Mask digits, Cause cause, Domains& domains) const {
      return domains.RemoveFromAll({viewers.data() + begin, viewers.data() + end}, digits, cause);
    }
  };

  explicit Outlook(const Peers& peers) : peers_(peers) {}

  /// Leaves the cells that are fixed by now out of later views: their peers deal with them.
  void NoteOpenCells(const Domains& domains, int cellCount);

  /// The views of a group of at most 16 cells, until the next call. Adds their cells to `viewers`.
  std::span<View> ViewsOf(const Cells& group, Cells& viewers);

 private:
  const Peers& peers_;
  CellBits open_;
  std::array<View, maxSize * maxSize> views_;
};

/// Says that the cells at these places of the group lack the digits.
inline void PlacesLack(const Cells& group, Mask places, Mask digits, Explanation& why) {
  for (; places != 0; places &= places - 1) why.Lacks(group[std::countr_zero(places)], digits);
}

}  // namespace qd::sudoku::variants::solver
