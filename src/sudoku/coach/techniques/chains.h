#pragma once

#include "sudoku/coach/finder.h"
#include "sudoku/coach/techniques/link_graph.h"

namespace qd::sudoku {

/// The most nodes in a chain or loop.
inline constexpr int longestChain = 24;

/// How a chain leads to its result.
enum class ChainEnd : std::uint8_t {
  Open,   ///< One of its two ends is true.
  Loop,   ///< Its ends cannot both be true, so every link works both ways.
  Clash,  ///< It refutes what was supposed about one candidate.
};

/// One of the named kinds of chain.
struct ChainKind {
  ChainEnd end;
  /// A chain of groups has at least one group or set, and one of sets at least one set.
  ChainParts parts;
};

/// Chains of strong and weak links in turn. A finding's size is its number of nodes, and one more
/// for each cell of an almost locked set.
bool FindChain(const CandidateState& state, const Sink& sink, ChainKind kind);

}  // namespace qd::sudoku
