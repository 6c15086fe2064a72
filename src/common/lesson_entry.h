#pragma once

#include <string_view>

namespace qd {

/// A line of a game's table of lessons. Its words are given to Tr when they are shown.
struct LessonEntry {
  /// As it is typed and stored, and unique among both games' lessons. It never changes.
  std::string_view name;
  const char* section;
  const char* title;
  /// A few words on what it teaches.
  const char* summary;
  /// The names of the techniques or themes that it teaches, parted by spaces.
  std::string_view teaches;
  /// Whether it is off the main path, so that it is never proposed as the next before that ends.
  bool aside = false;
};

}  // namespace qd
