#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "app/pages/study_pages.h"
#include "app/pages/sudoku_page.h"
#include "connect4/scene/rack_look.h"

// The pages that teach.
namespace qd::app {

/// A lesson in the course.
struct CourseRow {
  /// Its title, with one line on what it teaches as the help. It is checked once it is finished.
  Offer open;
  /// The heading over this row and the next ones that have the same.
  std::string section;
  /// Such as `3 of 5 drills`; empty if it was not begun.
  std::string progress;

  bool operator==(const CourseRow&) const = default;
};

/// The lessons of one game, in the order in which they are best taken.
struct CoursePage {
  /// One for each game; the one on show is checked.
  std::vector<Offer> games;
  std::vector<CourseRow> rows;
  /// The index of the row to go on with.
  int next = 0;
  /// What else there is to study in this game.
  std::vector<Offer> extras;
};

/// A board with a few words and buttons: a slide, a drill, a puzzle or a line of play. None of them
/// is a saved game.
struct StudyPage {
  /// One of the two, or neither while the board is being made.
  std::optional<Diagram> sudoku;
  std::optional<connect4::RackLook> rack;
  /// Whether the board takes `study.cell` and `study.move`, or `study.column`, `study.aim` and
  /// `study.shift`.
  bool answering = false;
  /// How many digit keys to show, for `study.digit`.
  int keys = 0;
  /// A variant's cages, lines and dots in words, for a front end that cannot draw them all.
  std::vector<RuleNote> clues;

  /// Such as `Drill 2 of 5`, and the same as a share of a bar. With no steps there is no bar.
  std::string place;
  int step = 0;
  int steps = 0;
  /// What is taught or asked.
  std::string text;
  /// What came of the player's answer; often empty.
  std::string feedback;
  Mood mood = Mood::Plain;
  /// What the marks on a Connect Four board mean.
  std::string marksKey;

  /// What goes back and on: `study.previous` and `study.next`, under titles that fit. The second
  /// is the main button.
  std::optional<Offer> previous;
  std::optional<Offer> next;
  /// At most six more. Each sends `study.press`, and its usage is the word that is typed for it.
  std::vector<Offer> buttons;
};

}  // namespace qd::app
