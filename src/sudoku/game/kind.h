#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sudoku/rules/rules.h"
#include "sudoku/variant_generator/offers.h"

// A kind is the size of a puzzle and the rules that it uses, by which scores are kept apart. Its
// name is stored, and is such as `killer`, `6x6` or `6x6,thermo,arrow`; that of classic is empty.
namespace qd::sudoku {

std::string KindOf(const variants::Rules& rules);
std::string KindOf(const variants::Wish& wish);

/// For a player, such as "Killer 6×6".
std::string KindTitle(std::string_view kind);

/// The size and the rules in a kind's name, or in what someone has typed for one.
variants::Wish WishFor(std::string_view kind);

}  // namespace qd::sudoku
