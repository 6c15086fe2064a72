#pragma once

namespace qd::sudoku {

/// The tenths that the Explainer adds for a proof of so many facts: one for each of 6, 8, 10, 14,
/// 18, 26, 34, 50 and so on that it exceeds.
constexpr int TenthsForLength(int facts) {
  int tenths = 0;
  while (facts > 2 + ((tenths % 2 == 0 ? 4 : 6) << tenths / 2)) ++tenths;
  return tenths;
}

}  // namespace qd::sudoku
