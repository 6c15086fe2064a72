#pragma once

#include "desktop/shell/screen.h"

class QStackedLayout;

namespace qd::desktop {

class RackView;
class ReviewPanel;

/// A game of Connect Four, and its review.
class ConnectFourScreen : public Screen {
 public:
  explicit ConnectFourScreen(AppLink& link);

  RackView& Rack() const { return *rack_; }
  void Leave() override;
  KeyMap Keys() const override;

 protected:
  void Show() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QWidget* MakePlayPanel();

  RackView* rack_;
  Label* status_;
  Label* advice_;
  Label* key_;
  QWidget* players_;
  QWidget* moves_;
  ReviewPanel* review_;
  QStackedLayout* panels_;
  std::vector<QShortcut*> reviewKeys_;
};

}  // namespace qd::desktop
