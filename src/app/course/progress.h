#pragma once

#include <array>
#include <string>
#include <string_view>

#include "app/course/syllabus.h"
#include "store/settings.h"

namespace qd::app {

/// So many solved drills finish a lesson.
inline constexpr int drillsPerLesson = 5;

/// How far one player has come in the course.
class CourseProgress {
 public:
  CourseProgress(store::Settings& settings, std::string player)
      : settings_(settings), player_(std::move(player)) {}

  bool HasRead(const LessonEntry& lesson) const { return Stored(lesson) > 0; }
  /// The drills that were solved, up to drillsPerLesson.
  int Solved(const LessonEntry& lesson) const { return std::max(0, Stored(lesson) - 1); }
  bool HasFinished(const LessonEntry& lesson) const { return Solved(lesson) == drillsPerLesson; }
  /// The lesson to go on with, or null if all are finished. That is the first unfinished one after
  /// the furthest that was begun on the main path, so that one who skips ahead is not sent back.
  const LessonEntry* Next(const Syllabus& syllabus) const;

  void MarkRead(const LessonEntry& lesson);
  void CountDrill(const LessonEntry& lesson);

 private:
  /// 0 at first, 1 after the slides, and one more for each drill.
  int Stored(const LessonEntry& lesson) const;
  void Store(const LessonEntry& lesson, int value);

  store::Settings& settings_;
  std::string player_;
};

CourseProgress ProgressOf(const Core& core);

}  // namespace qd::app
