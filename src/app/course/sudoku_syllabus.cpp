#include "app/course/syllabus.h"

namespace qd::app {

const Syllabus& SudokuSyllabus() {
  static const Syllabus syllabus{};
  return syllabus;
}

}  // namespace qd::app
