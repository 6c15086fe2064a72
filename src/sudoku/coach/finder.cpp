#include "sudoku/coach/finder.h"

#include "sudoku/coach/wording.h"

namespace qd::sudoku {

Step Finding::ToBareStep(const Technique& technique) const {
  return {.technique = &technique,
          .placements = effect.placements.List(),
          .eliminations = effect.eliminations.List()};
}

Step Finding::ToStep(const Technique& technique) const {
  Step step = ToBareStep(technique);
  describe(step);
  Conclude(step);
  return step;
}

}  // namespace qd::sudoku
