#include "app/course/syllabus.h"

namespace qd::app {

const Syllabus& ConnectFourSyllabus() {
  static const Syllabus syllabus{};
  return syllabus;
}

}  // namespace qd::app
