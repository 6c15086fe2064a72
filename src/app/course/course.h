#pragma once

#include <string>

#include "app/core/presenter.h"
#include "common/lesson_entry.h"

namespace qd::app {

/// The lessons of both games, with what the player has done of them.
class Course final : public Presenter {
 public:
  using Presenter::Presenter;

  Page Present() const override;

  /// The lesson that was opened last. Until it is finished, the list returns to it.
  const LessonEntry* opened = nullptr;
};

/// A few words on the lesson to go on with, for the home page.
std::string NextLessonText(const Core& core);

}  // namespace qd::app
