#pragma once

#include <vector>

#include "sudoku/generator/symmetry.h"

namespace qd::sudoku {

/// All cells, in groups of one or two that are givens or blanks together.
inline std::vector<CellSet> SymmetryGroups(Symmetry symmetry) {
  std::vector<CellSet> groups;
  for (const Cell cell : CellSet::All()) {
    const Cell partner = Partner(cell, symmetry);
    if (cell <= partner) groups.push_back({cell, partner});
  }
  return groups;
}

/// Whether the givens of a puzzle have the symmetry.
inline bool HasSymmetry(CellSet givens, Symmetry symmetry) {
  for (const Cell cell : givens) {
    if (!givens.Has(Partner(cell, symmetry))) return false;
  }
  return true;
}

}  // namespace qd::sudoku
