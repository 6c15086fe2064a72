#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "app/study/activity.h"
#include "common/lesson_entry.h"

namespace qd::app {

/// A sentence on a board.
struct Slide {
  std::optional<Diagram> sudoku;
  std::optional<connect4::RackLook> rack;
  std::string text;
};

/// What a game gives to the course.
struct Syllabus {
  std::span<const LessonEntry> lessons;
  /// Makes a lesson's slides in a background job, and hands them over; none if that fails.
  void (*makeSlides)(Core& core, std::string_view lesson,
                     std::function<void(std::vector<Slide>)> done);
  /// A new drill of a lesson, or of any technique or theme by its name. `number` counts the drills
  /// before it, so that the first ones can be gentler.
  std::unique_ptr<Drill> (*makeDrill)(Core& core, std::string_view lesson, int number);
  /// The title of the button that ends a lesson, such as `Play a whole puzzle`, and what it does.
  const char* finaleTitle;
  void (*playFinale)(Core& core, std::string_view lesson);
};

const Syllabus& SudokuSyllabus();
const Syllabus& ConnectFourSyllabus();

}  // namespace qd::app
