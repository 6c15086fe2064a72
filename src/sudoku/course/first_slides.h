#pragma once

#include <string_view>
#include <vector>

#include "sudoku/course/course.h"

namespace qd::sudoku::course {

/// The slides of a lesson that comes before the first pattern; none for any other.
std::vector<Frame> FirstSlides(std::string_view lesson, CancelToken cancel);

}  // namespace qd::sudoku::course
