#include "app/course/progress.h"

#include <algorithm>

#include "app/core/core.h"
#include "common/text.h"

namespace qd::app {
namespace {

std::string ProgressKey(const LessonEntry& lesson) { return "course." + std::string(lesson.name); }

}  // namespace

const LessonEntry* CourseProgress::Next(const Syllabus& syllabus) const {
  const LessonEntry* ahead = nullptr;
  const LessonEntry* first = nullptr;
  for (const LessonEntry& lesson : syllabus.lessons) {
    const int stored = Stored(lesson);
    if (stored > 0 && !lesson.aside) ahead = nullptr;
    if (stored > drillsPerLesson) continue;
    if (ahead == nullptr && !lesson.aside) ahead = &lesson;
    if (first == nullptr) first = &lesson;
  }
  return ahead != nullptr ? ahead : first;
}

void CourseProgress::MarkRead(const LessonEntry& lesson) {
  if (!HasRead(lesson)) Store(lesson, 1);
}

void CourseProgress::CountDrill(const LessonEntry& lesson) {
  if (!HasFinished(lesson)) Store(lesson, Solved(lesson) + 2);
}

int CourseProgress::Stored(const LessonEntry& lesson) const {
  const auto value = ParseInteger(settings_.GetFor(player_, ProgressKey(lesson))).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(value, 0, drillsPerLesson + 1));
}

void CourseProgress::Store(const LessonEntry& lesson, int value) {
  settings_.SetFor(player_, ProgressKey(lesson), std::to_string(value));
}

CourseProgress ProgressOf(const Core& core) { return {core.store.GetSettings(), core.Player()}; }

}  // namespace qd::app
