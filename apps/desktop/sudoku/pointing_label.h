#pragma once

#include <span>

#include "app/text_spans.h"
#include "desktop/widgets/controls.h"

namespace qd::desktop {

/// Words in which the name of a cell points at it while the mouse is there.
class PointingLabel : public Label {
 public:
  /// `point` gets the cell's name, or nothing when the mouse leaves it.
  explicit PointingLabel(std::function<void(const QString&)> point);

  void SetSpans(std::span<const app::TextSpan> spans);

 protected:
  void leaveEvent(QEvent* /*event*/) override { PointAt({}); }

 private:
  void PointAt(const QString& cell);

  std::function<void(const QString&)> point_;
  QString pointed_;
};

}  // namespace qd::desktop
