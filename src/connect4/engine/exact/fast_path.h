#pragma once

// The attribute of functions that may use the instructions of the fast path.
#if defined(__x86_64__)
#define QUADRILLE_FAST_PATH gnu::target("avx2,bmi,bmi2,popcnt")
#else
#define QUADRILLE_FAST_PATH
#endif

namespace qd::connect4 {

/// Whether this processor has the instructions of the fast path.
inline bool HasFastPath() {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

}  // namespace qd::connect4
