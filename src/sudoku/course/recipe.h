#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "sudoku/course/sight.h"

namespace qd::sudoku::course {

/// What a drill asks for.
enum class Skill : std::uint8_t {
  Naming,   ///< The cell that it names.
  Single,   ///< A digit that shows at sight.
  Tidying,  ///< A note that its cell sees.
  Pattern,  ///< The result of a step of the classic coach.
  Variant,  ///< The same of the coach for variants.
};

/// How the drills of a topic are made and judged.
struct Recipe {
  std::string_view topic;
  Skill skill = Skill::Pattern;
  /// What to find, for Tr. A Pattern has none, since its technique's title says that.
  const char* task = nullptr;
  int size = classicSize;
  /// Whether candidates are shown.
  bool notes = false;
  /// For a Single: the ways that count, and those that should not give the example.
  Ways ways = 0;
  Ways easier = 0;
  /// For a Variant, as in a variants::Wish.
  std::string_view rule;
  /// The techniques that count, parted by spaces. The example is of the first.
  std::string_view techniques;

  std::vector<std::string_view> Techniques() const;
};

/// That of a lesson, or else of a classic technique. Throws std::invalid_argument.
Recipe RecipeFor(std::string_view topic);

}  // namespace qd::sudoku::course
