#pragma once

#include <string_view>

#include "sudoku/variant_generator/offers.h"

namespace qd::app {

class Core;

/// Offers every kind of Sudoku that can be generated, and then its levels.
void ShowGallery(Core& core);

/// Offers the levels of one kind. Throws std::invalid_argument if it cannot be generated.
void OfferLevelsOf(Core& core, std::string_view kind);

/// Starts a new puzzle at the nearest level that the kind has.
void PlayVariant(Core& core, sudoku::variants::Wish wish, std::uint64_t seed);

}  // namespace qd::app
