#pragma once

#include "desktop/shell/screen.h"

namespace qd::desktop {

class Choice;
class RowList;

/// The lessons of one game, as a path to follow.
class CourseScreen : public Screen {
 public:
  explicit CourseScreen(AppLink& link);

 protected:
  void Show() override;

 private:
  const app::CoursePage& Page() const { return link_.Shown<app::CoursePage>(); }

  Choice* games_;
  RowList* list_;
  std::vector<app::CourseRow> rows_;
};

}  // namespace qd::desktop
