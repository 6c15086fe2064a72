#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "sudoku/grid/cell_set.h"

namespace qd::sudoku {

/// The pattern of a puzzle's givens: the same after a half turn, after swapping left and right,
/// after swapping rows and columns, or free.
enum class Symmetry : std::uint8_t { Rotational, Mirror, Diagonal, None };

inline constexpr std::array allSymmetries = {Symmetry::Rotational, Symmetry::Mirror,
                                             Symmetry::Diagonal, Symmetry::None};

/// The symmetry's name on the command line.
std::string_view SymmetryName(Symmetry symmetry);

/// The symmetry of that name, if there is one.
std::optional<Symmetry> ParseSymmetry(std::string_view name);

/// The cell that is a given whenever this one is. It may be the cell itself.
Cell Partner(Cell cell, Symmetry symmetry);

}  // namespace qd::sudoku
