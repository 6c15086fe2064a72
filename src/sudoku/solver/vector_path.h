#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace qd::sudoku {

/// The instruction sets that the solver is built for. All give the same answers.
enum class VectorPath : std::uint8_t { Avx512, Avx2, Portable };

/// Fastest first.
inline constexpr std::array allVectorPaths = {VectorPath::Avx512, VectorPath::Avx2,
                                              VectorPath::Portable};

/// The path's name in QUADRILLE_SIMD.
std::string_view VectorPathName(VectorPath path);

/// Whether this processor can run it.
bool IsSupported(VectorPath path);

/// The path of that name, or the fastest supported one for an empty name. Throws
/// std::invalid_argument if the name is unknown or the processor lacks the path.
VectorPath ChooseVectorPath(std::string_view name);

/// The path that ChooseVectorPath gives for $QUADRILLE_SIMD, which is read once.
VectorPath DefaultVectorPath();

}  // namespace qd::sudoku
