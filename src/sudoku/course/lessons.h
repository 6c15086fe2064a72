#pragma once

#include <span>
#include <string_view>

// The table of contents. It refers to no slide and no drill, so listing it links none.
namespace qd::sudoku::course {

struct Lesson {
  /// As it is typed and stored. It never changes.
  std::string_view name;
  /// For the player, through Tr.
  const char* section;
  const char* title;
  const char* summary;
  /// The names of techniques, parted by spaces. Its examples are of the first.
  std::string_view teaches;
  /// Whether it is on a side path, which builds on the main one as far as the notes.
  bool aside = false;
};

/// The main path in its order, and then the side paths.
std::span<const Lesson> AllLessons();

/// Null if there is none of that name.
const Lesson* FindLesson(std::string_view name);
/// The same, but it throws std::invalid_argument.
const Lesson& LessonNamed(std::string_view name);

}  // namespace qd::sudoku::course
