#pragma once

#include <memory>

#include "sudoku/rules/primitives.h"
#include "sudoku/variant_solver/propagator.h"

namespace qd::sudoku::variants::solver {

/// Keeps the digits that lie on some run of a Machine from its start to its end.
std::unique_ptr<Propagator> MakeLineMachine(Machine machine);

}  // namespace qd::sudoku::variants::solver
