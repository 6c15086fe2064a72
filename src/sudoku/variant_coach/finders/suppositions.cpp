#include "sudoku/variant_coach/finders/finders.h"

namespace qd::sudoku::variants::coach {

bool FindSupposition(TechniqueId /*technique*/, const Search& /*search*/) { return false; }

}  // namespace qd::sudoku::variants::coach
