#pragma once

#include <string>

#include "app/core/presenter.h"

namespace qd::app {

/// The lessons of both games, with what the player has done of them.
class Course final : public Presenter {
 public:
  using Presenter::Presenter;

  Page Present() const override;
};

/// A few words on the lesson to go on with, for the home page.
std::string NextLessonText(const Core& core);

}  // namespace qd::app
