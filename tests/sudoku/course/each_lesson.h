#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "sudoku/course/course.h"
#include "sudoku/course/lessons.h"

namespace qd::sudoku::course {

/// A test that runs once for each lesson.
class EachLesson : public testing::TestWithParam<Lesson> {
 public:
  static std::string Name() { return std::string(GetParam().name); }
  /// The place of a lesson in the course.
  static std::ptrdiff_t PlaceOf(std::string_view name) {
    return &LessonNamed(name) - AllLessons().data();
  }
};

inline void PrintTo(const Lesson& lesson, std::ostream* out) { *out << lesson.name; }

/// Every digit in each blank cell, and one in each of the others.
inline std::vector<SpotDigit> EveryAnswer(const Setting& setting) {
  std::vector<SpotDigit> answers;
  for (const Spot cell : SpotSet::All(setting.rules.size)) {
    const int last = setting.values[cell] == 0 ? setting.rules.size : 1;
    for (int digit = 1; digit <= last; ++digit) answers.push_back({cell, digit});
  }
  return answers;
}

}  // namespace qd::sudoku::course
