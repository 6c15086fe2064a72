#pragma once

#include <string>
#include <vector>

#include "sudoku/course/course.h"

namespace qd::sudoku::course {

/// What is drawn on a setting while some words are read. A later shade or mark covers an earlier.
struct Picture {
  SpotSet area;
  SpotSet pattern;
  std::vector<MarkedDigit> marks;
  std::vector<SpotLink> links;
  /// The digit that stands out wherever it is, or 0.
  int highlight = 0;
  /// A digit that is written in, if it is not 0.
  SpotDigit entered;
  /// The digits that break a rule together.
  SpotSet clashes;

  /// Marks a digit in each of some cells.
  Picture& Mark(const SpotSet& cells, int digit, HintMark mark);
  /// All the cells that it shades or marks.
  SpotSet Cells() const;
};

/// Words and their picture.
struct Caption {
  std::string text;
  Picture picture;
};

Frame Paint(const Setting& setting, const Caption& caption);

/// `r1c2, r1c5 and r3c4`.
std::string AllOf(const SpotSet& cells);
/// `2, 5 and 7`, and the same with `or`.
std::string AllOf(DigitMask digits);
std::string AnyOf(DigitMask digits);

}  // namespace qd::sudoku::course
