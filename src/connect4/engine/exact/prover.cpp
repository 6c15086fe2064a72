#include "connect4/engine/exact/sized_prover.h"

namespace qd::connect4 {

std::unique_ptr<Prover> Prover::For(const Shape& shape, const SolverOptions& options) {
  SolverOptions fitted = options;
  if (shape != Shape{}) fitted.book = {};
  const bool small = shape.width * (shape.height + 1) <= NarrowBucket::keyBits &&
                     CountLines(shape) <= SmallGeometry::Lines::capacity;
  if (!small) return MakeWideProver(shape, fitted);
  return std::make_unique<SizedProver<SmallGeometry>>(shape, fitted);
}

}  // namespace qd::connect4
