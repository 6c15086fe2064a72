#pragma once

#include <string_view>
#include <vector>

#include "app/dialog.h"
#include "sudoku/variant_generator/offers.h"

namespace qd::app {

class Core;

/// Offers every kind of Sudoku that can be generated, and then its levels.
void ShowGallery(Core& core);

/// The same kinds for a form, with classic first.
std::vector<FieldChoice> KindChoices();

/// The level of those that a kind has which is nearest to the wanted one.
sudoku::Level NearestLevel(const sudoku::variants::Wish& wish, sudoku::Level wanted);

/// Offers the levels of one kind. Throws std::invalid_argument if it cannot be generated.
void OfferLevelsOf(Core& core, std::string_view kind);

/// Starts a new puzzle at the nearest level that the kind has.
void PlayVariant(Core& core, sudoku::variants::Wish wish, std::uint64_t seed);

}  // namespace qd::app
