#pragma once

#include <QCheckBox>

#include "desktop/widgets/pressable.h"

namespace qd::desktop {

/// A check box drawn as a line of words with a switch at its end.
class Switch : public Pressable<QCheckBox> {
 public:
  /// `switched` hears of the player's changes, not of setChecked.
  explicit Switch(const QString& text, bool on = false, std::function<void(bool)> switched = {});

  /// Sets smaller words under the first, which wrap.
  void SetDetail(const QString& detail);

  QSize sizeHint() const override;
  int heightForWidth(int width) const override;

 protected:
  bool hitButton(const QPoint& point) const override { return rect().contains(point); }
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace qd::desktop
