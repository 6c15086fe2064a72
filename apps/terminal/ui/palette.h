#pragma once

#include "terminal/ui/style.h"

namespace qd::terminal {

/// A style in a terminal's own terms.
struct Pen {
  /// The number of the terminal's own foreground or background.
  static constexpr int own = -1;

  int foreground = own;
  int background = own;
  std::uint8_t emphasis = 0;

  bool operator==(const Pen&) const = default;
};

/// The pen for a style. A background always comes with a foreground that can be read on it, and
/// without colour emphasis stands in for it.
Pen PenFor(Style style, const Abilities& abilities);

}  // namespace qd::terminal
