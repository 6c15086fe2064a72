#include "sudoku/generator/symmetry.h"

namespace qd::sudoku {

std::string_view SymmetryName(Symmetry symmetry) {
  constexpr std::array names = {"rotational", "mirror", "diagonal", "none"};
  return names[static_cast<int>(symmetry)];
}

std::optional<Symmetry> ParseSymmetry(std::string_view name) {
  for (const Symmetry symmetry : allSymmetries) {
    if (SymmetryName(symmetry) == name) return symmetry;
  }
  return std::nullopt;
}

Cell Partner(Cell cell, Symmetry symmetry) {
  switch (symmetry) {
    case Symmetry::Rotational:
      return Cell(cellCount - 1 - cell.Index());
    case Symmetry::Mirror:
      return {cell.Row(), 8 - cell.Column()};
    case Symmetry::Diagonal:
      return {cell.Column(), cell.Row()};
    case Symmetry::None:
      break;
  }
  return cell;
}

}  // namespace qd::sudoku
