#include "sudoku/variant_solver/propagators/outlook.h"

namespace qd::sudoku::variants::solver {

void Outlook::NoteOpenCells(const Domains& domains, int cellCount) {
  open_ = {};
  for (int cell = 0; cell < cellCount; ++cell) {
    if (!AtMostOne(domains[cell])) open_.Add(cell);
  }
}

std::span<Outlook::View> Outlook::ViewsOf(const Cells& group, Cells& viewers) {
  CellBits once;
  CellBits twice;
  for (const int cell : group) {
    if (!open_.Has(cell)) continue;
    twice = twice | (once & peers_.SetOf(cell));
    once = once | peers_.SetOf(cell);
  }
  std::size_t count = 0;
  for (CellBits rest = (twice & open_) - CellBits(group); !rest.Empty();) {
    const CellBits& seen = peers_.SetOf(rest.First());
    CellBits alike = rest;
    Mask unseen = 0;
    for (std::size_t at = 0; at < group.size(); ++at) {
      const bool sees = seen.Has(group[at]);
      alike = alike.Where(peers_.SetOf(group[at]), sees);
      unseen |= Mask{!sees} << at;
    }
    const int begin = static_cast<int>(viewers.size());
    alike.AppendTo(viewers);
    views_[count++] = {unseen, begin, static_cast<int>(viewers.size())};
    rest = rest - alike;
  }
  return {views_.data(), count};
}

}  // namespace qd::sudoku::variants::solver
