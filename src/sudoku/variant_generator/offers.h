#pragma once

// What can be generated. Nothing here refers to the code that generates.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/grid/level.h"

namespace qd::sudoku::variants {

/// What a new puzzle is to be like.
struct Wish {
  int size = 9;
  /// Names such as `killer` and `thermo`, in any order. None, or `classic`, is the plain puzzle.
  std::vector<std::string> rules;
  /// Without one, the level nearest to medium that can be met.
  std::optional<Level> level;

  bool operator==(const Wish&) const = default;
};

/// A kind of puzzle to choose from.
struct Kind {
  /// Its rules with commas between them, such as `killer,thermo`. It never changes.
  std::string_view name;
  /// For the player, through Tr.
  const char* title;
  const char* sentence;
};

/// `classic`, each rule alone, and then the popular pairs. A wish may mix the rules in other ways.
std::span<const Kind> AllKinds();

/// Null if there is none of that name.
const Kind* FindKind(std::string_view name);

/// The rules of a kind's name, or of a list that someone has typed.
std::vector<std::string> SplitRules(std::string_view list);

/// The sizes at which these rules can be generated, smallest first. There may be none.
std::vector<int> SizesOf(const std::vector<std::string>& rules);

/// The levels that can be met, easiest first. There may be none.
std::vector<Level> LevelsOf(int size, const std::vector<std::string>& rules);

/// Why no puzzle can meet a wish, in words for the user, or nothing if one can. Answers at once.
std::optional<std::string> WhyImpossible(const Wish& wish);

/// The level of the puzzles of a wish that can be met.
Level LevelOf(const Wish& wish);

/// The kind that has a rule of the table, such as `thermo` for `thermometer`, or empty if none has.
/// A wish takes either name.
std::string_view GeneratedAs(std::string_view rule);

}  // namespace qd::sudoku::variants
