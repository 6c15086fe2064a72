#pragma once

#include <span>
#include <string_view>

#include "common/lesson_entry.h"

// The table of contents. It refers to no slide and no drill, so listing it links none.
namespace qd::sudoku::course {

/// Its examples are of the first technique that it teaches. A side path builds on the main one as
/// far as the notes.
using Lesson = LessonEntry;

/// The main path in its order, and then the side paths.
std::span<const Lesson> AllLessons();

/// Null if there is none of that name.
const Lesson* FindLesson(std::string_view name);
/// The same, but it throws std::invalid_argument.
const Lesson& LessonNamed(std::string_view name);

}  // namespace qd::sudoku::course
