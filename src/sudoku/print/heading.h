#pragma once

#include <string>
#include <vector>

namespace qd::sudoku::print {

/// A title as it is to be set.
struct Heading {
  /// In points.
  double size = 0;
  std::vector<std::string> lines;
};

/// Breaks a printable title into lines of that width, in type that shrinks as the title grows. At
/// a page's head, 100 characters of any kind fit; what does not fit ends in an ellipsis.
Heading FitHeading(const std::string& title, double room);

/// How many lines of that width printable words take at most, in regular type of that size.
int CountLines(const std::string& words, double room, double size);

}  // namespace qd::sudoku::print
