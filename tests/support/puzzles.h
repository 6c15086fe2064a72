#pragma once

namespace qd::test {

/// From `sudoku generate --seed 11 --level easy`, and its solution.
inline constexpr const char* easyPuzzle =
    ".837.......4.86.2.26...9.1.37...2.....93.71.....9...72.1.6...47.3.54.9.......153.";
inline constexpr const char* easySolution =
    "183725694594186723267439815371862459429357186658914372815693247732548961946271538";

/// From `sudoku generate --seed 5 --level hard`.
inline constexpr const char* hardPuzzle =
    ".5.....2...3.92.6.7..8....4.3....9.....536.....4....1.9....5..6.6.48.1...1.....7.";

}  // namespace qd::test
