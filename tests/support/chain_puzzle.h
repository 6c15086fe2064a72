#pragma once

namespace qd::test {

/// A position whose easiest step is an XY-chain.
inline constexpr const char* chainPuzzle =
    "852...941671...235934...768216497853785.3.492493258617127...38.368...52.549...176";

}  // namespace qd::test
