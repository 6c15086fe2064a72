#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "connect4/board/board.h"
#include "sudoku/board/spot_set.h"
#include "sudoku/game/diagram.h"

// The pages on which a board is looked at or typed in, but not played.
namespace qd::app {

using Diagram = sudoku::Diagram;

/// Whether some words are good news, bad news or neither.
enum class Mood : std::uint8_t { Plain, Good, Bad };

/// A puzzle that is being typed in.
struct EntryPage {
  Diagram board;
  sudoku::Spot cursor;
  /// Such as `23 givens`.
  std::string count;
  /// Whether it is a puzzle yet.
  std::string verdict;
  Mood mood = Mood::Plain;
  /// How to type it.
  std::string instructions;
  /// What makes and unmakes the cages or regions of its kind. `entry.add` and `entry.extend` select
  /// more cells for them, as `entry.select` and `entry.move` select one.
  std::vector<Offer> tools;
};

/// A technique in the reference.
struct TechniqueRow {
  /// As it is typed.
  std::string name;
  std::string title;
  /// The level of puzzles that call for it. The list is in order of these.
  std::string level;
  std::string rating;
};

/// The techniques, and the definition of one. `reference.select` chooses another.
struct ReferencePage {
  std::vector<TechniqueRow> lessons;
  int selected = 0;
  std::string family;
  std::string lesson;
  /// It comes a moment after the lesson.
  std::optional<Diagram> example;
  /// The reasoning in the example, or word that one is being looked for.
  std::string exampleText;
};

/// A rule, with its picture. The first player's discs are red.
struct RuleSection {
  std::string heading;
  std::string text;
  std::optional<Diagram> sudoku;
  std::optional<connect4::Board> connectFour;
};

/// How one of the games is played.
struct RulesPage {
  /// One for each game; the one on show is checked.
  std::vector<Offer> games;
  std::vector<RuleSection> sections;
};

}  // namespace qd::app
