#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/text_spans.h"
#include "sudoku/board/digit_grid.h"

namespace qd::app {

/// A sub-view that is open. App::Look and App::Observe give its cells.
struct SudokuView {
  /// From 1. It stays the same while the view is open.
  int number = 0;
  sudoku::Region region;
  std::string title;

  bool operator==(const SudokuView&) const = default;
};

/// The words of a hint, to be shown once however many views draw its cells; or word that the board
/// is full but wrong.
struct HintCard {
  enum class Kind : std::uint8_t { Searching, Hint, FullButWrong };

  Kind kind = Kind::Hint;
  std::string heading;
  /// At the last stage the conclusion, which stays while the player goes through the reasons.
  std::string text;
  std::optional<Offer> more;
  std::optional<Offer> apply;
  std::optional<Offer> dismiss;
  /// From the second stage on, the way to the technique's lesson.
  std::optional<Offer> lesson;
  /// Only a step's last stage has these two. It needs no keypad, and may take its place.
  std::optional<Offer> previous;
  std::optional<Offer> next;
  /// The reason on show and its place, such as `2 of 5`; both empty while the whole step is drawn.
  std::string reason;
  std::string place;
  /// The text and the reason again. `hint.point` takes the name of a cell, or nothing.
  std::vector<TextSpan> textSpans;
  std::vector<TextSpan> reasonSpans;

  bool operator==(const HintCard&) const = default;
};

/// A rule of the puzzle in words, or one cage, line or other clue.
struct RuleNote {
  /// Its name in the table of rules, for DrawRuleKey; empty for the rule of the grid itself.
  std::string rule;
  std::string title;
  std::string text;
  /// Lights its cells. `rule.light` without an argument puts them out.
  Action light;
  /// Whether the digits on the board break it. Only a page's rules say.
  bool broken = false;

  bool operator==(const RuleNote&) const = default;
};

/// The cage at the cursor.
struct CageCard {
  /// Such as `15 in 3 cells`.
  std::string heading;
  /// The combinations that are left. Each strikes itself out or comes back; it is checked while
  /// out.
  std::vector<Offer> sets;
  /// That there is none, or how many more there are; often empty.
  std::string note;

  bool operator==(const CageCard&) const = default;
};

/// A Sudoku in play: all that surrounds the board.
struct SudokuPage {
  /// Changes when another puzzle is on the board, and whenever what is written on it does.
  int generation = 0;
  std::int64_t revision = 0;
  bool paused = false;
  bool solved = false;
  /// The moves that can be undone, and the hints and checks that were taken.
  int moves = 0;
  int hints = 0;
  /// All of it: the region of the main board.
  sudoku::Region board;
  sudoku::DigitGrid values;
  sudoku::InputMode mode = sudoku::InputMode::Digit;
  /// One for each mode. Its help says what the mode is for.
  std::vector<Offer> modes;
  sudoku::SpotSet selection;
  std::optional<sudoku::Spot> cursor;
  /// The cursor's cell in words, such as `r3c4: blank, notes 1 4`.
  std::string cursorText;
  /// The digit picked for digit-first entry and the one made to stand out, or 0.
  int picked = 0;
  int highlight = 0;
  /// The colour picked last, from 1.
  int colour = 1;
  /// How many keys the pad has in this mode.
  int keys = sudoku::classicSize;
  /// How many more of each digit the board needs, at the index digit - 1.
  std::vector<int> remaining;
  std::optional<HintCard> hint;
  /// The hint's arrows. They cross cells that do not change, so repaint all when these do.
  std::vector<sudoku::SpotLink> links;
  /// The constraints that the digits break, for a RuleView. Repaint all when these change too.
  std::vector<int> broken;
  std::vector<SudokuView> views;
  /// The number of the view that the last action opened or asked for again, or 0.
  int openedView = 0;
  /// Someone's own text.
  std::vector<std::string> bookmarks;

  // A classic puzzle has none of the rest, but for the setter's words.
  std::vector<RuleNote> rules;
  /// The rules as the setter states them: someone's own text, of any number of lines.
  std::string settersRules;
  /// The sum of the selection in words, if several cells are selected.
  std::string sumText;
  std::optional<CageCard> cage;
  /// Whether shapes stand for the digits: see BoardStyle.
  bool shapes = false;
  /// Whether `sudoku.ten` was the last action. The keys A to G are then digits, for TypeDigit.
  bool awaitsUnits = false;
};

}  // namespace qd::app
