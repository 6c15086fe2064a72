#ifdef QUADRILLE_X86

#include <immintrin.h>

#include "sudoku/solver/sweep.h"

namespace qd::sudoku::solver {
namespace {

struct Avx2 {
  using Vector [[gnu::vector_size(32), gnu::may_alias]] = std::uint16_t;

  static LaneSet Equal(Vector left, Vector right) {
    const auto equal = reinterpret_cast<__m256i>(left == right);
    return _mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(equal), _mm256_extracti128_si256(equal, 1)));
  }
  static Vector Excess(Vector left, Vector right) {
    return reinterpret_cast<Vector>(
        _mm256_subs_epu16(reinterpret_cast<__m256i>(left), reinterpret_cast<__m256i>(right)));
  }
};

}  // namespace

Verdicts SweepAvx2(Lanes<16>& lanes, LaneSet busy) { return Sweeper<Avx2>::Sweep(lanes, busy); }

}  // namespace qd::sudoku::solver

#endif
