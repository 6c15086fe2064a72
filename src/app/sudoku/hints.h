#pragma once

#include <optional>

#include "app/pages/sudoku_page.h"

namespace qd::app {

class Core;

/// The card for the hint of the Sudoku in play, if there is anything to say.
std::optional<HintCard> HintCardOf(const Core& core);

}  // namespace qd::app
