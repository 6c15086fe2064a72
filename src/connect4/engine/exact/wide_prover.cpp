#include "connect4/engine/exact/sized_prover.h"

namespace qd::connect4 {

std::unique_ptr<Prover> MakeWideProver(const Shape& shape, const SolverOptions& options) {
  using Wide = Geometry<WideCells, 2>;
  using Widest = Geometry<WideCells, 4>;
  if (CountLines(shape) <= Wide::Lines::capacity) {
    return std::make_unique<SizedProver<Wide>>(shape, options);
  }
  return std::make_unique<SizedProver<Widest>>(shape, options);
}

}  // namespace qd::connect4
