#pragma once

// The attributes of functions that may use the instructions of the fast path, and of those that do
// without. Where the second kind is only for old processors, it is not worth inlining whole.
#if defined(__x86_64__)
#define QUADRILLE_FAST_PATH gnu::target("avx2,bmi,bmi2,popcnt")
#define QUADRILLE_PORTABLE_PATH
#else
#define QUADRILLE_FAST_PATH
#define QUADRILLE_PORTABLE_PATH gnu::flatten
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
