#include "sudoku/coach/finder.h"

namespace qd::sudoku {

Step Finding::ToStep(const Technique& technique) const {
  Step step{.technique = &technique,
            .placements = effect.placements.List(),
            .eliminations = effect.eliminations.List()};
  describe(step);
  return step;
}

}  // namespace qd::sudoku
