#include "sudoku/solver/sweep.h"

namespace qd::sudoku::solver {
namespace {

/// The compiler's own vectors, which become SSE2 on x86-64 and NEON on ARM.
struct Portable {
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;

  static LaneSet Equal(Vector left, Vector right) {
    const Vector bits = left == right ? Vector{1, 2, 4, 8, 16, 32, 64, 128} : Vector{};
    LaneSet lanes = 0;
    for (int lane = 0; lane < 8; ++lane) lanes |= bits[lane];
    return lanes;
  }
  static Vector Excess(Vector left, Vector right) {
#if __has_builtin(__builtin_ia32_psubusw128)
    using Signed = decltype(left == right);
    return reinterpret_cast<Vector>(
        __builtin_ia32_psubusw128(reinterpret_cast<Signed>(left), reinterpret_cast<Signed>(right)));
#else
    return (left > right ? left : right) - right;
#endif
  }
};

}  // namespace

Verdicts SweepPortable(Lanes<8>& lanes, LaneSet busy) {
  return Sweeper<Portable>::Sweep(lanes, busy);
}

}  // namespace qd::sudoku::solver
