#ifdef QUADRILLE_X86

#include <immintrin.h>

#include "sudoku/solver/sweep.h"

namespace qd::sudoku::solver {
namespace {

struct Avx512 {
  using Vector [[gnu::vector_size(64), gnu::may_alias]] = std::uint16_t;

  static LaneSet Equal(Vector left, Vector right) {
    return _mm512_cmpeq_epi16_mask(reinterpret_cast<__m512i>(left),
                                   reinterpret_cast<__m512i>(right));
  }
  static Vector Excess(Vector left, Vector right) {
    return reinterpret_cast<Vector>(
        _mm512_subs_epu16(reinterpret_cast<__m512i>(left), reinterpret_cast<__m512i>(right)));
  }
};

}  // namespace

Verdicts SweepAvx512(Lanes<32>& lanes, LaneSet busy) { return Sweeper<Avx512>::Sweep(lanes, busy); }

}  // namespace qd::sudoku::solver

#endif
