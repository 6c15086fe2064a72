#include "sudoku/solver/vector_path.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "common/text.h"

namespace qd::sudoku {

std::string_view VectorPathName(VectorPath path) {
  constexpr std::array names = {"avx512", "avx2", "portable"};
  return names[static_cast<int>(path)];
}

bool IsSupported(VectorPath path) {
#ifdef QUADRILLE_X86
  // A caller's static initialiser may run before the one that would do this.
  __builtin_cpu_init();
  if (path == VectorPath::Avx512) return __builtin_cpu_supports("avx512bw");
  if (path == VectorPath::Avx2) return __builtin_cpu_supports("avx2");
#endif
  return path == VectorPath::Portable;
}

VectorPath ChooseVectorPath(std::string_view name) {
  if (name.empty()) return *std::ranges::find_if(allVectorPaths, IsSupported);
  const auto path = std::ranges::find(allVectorPaths, Lowercase(name), VectorPathName);
  if (path == allVectorPaths.end()) {
    throw std::invalid_argument(
        fmt::format("QUADRILLE_SIMD must be avx512, avx2 or portable, not {}", Quoted(name)));
  }
  if (!IsSupported(*path)) {
    throw std::invalid_argument(
        fmt::format("QUADRILLE_SIMD asks for {}, which this processor does not have", name));
  }
  return *path;
}

VectorPath DefaultVectorPath() {
  static const VectorPath path = [] {
    const char* name = std::getenv("QUADRILLE_SIMD");
    return ChooseVectorPath(name == nullptr ? "" : name);
  }();
  return path;
}

}  // namespace qd::sudoku
