#pragma once

#include "desktop/shell/screen.h"
#include "desktop/widgets/digit_keys.h"

namespace qd::desktop {

class DiagramView;
class DigitPad;

/// Where a puzzle from a newspaper is typed in, with live word on its solutions.
class EntryScreen : public Screen {
 public:
  explicit EntryScreen(AppLink& link);

 protected:
  void Show() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  DiagramView* board_;
  Label* verdict_;
  Label* count_;
  QWidget* sign_;
  DigitPad* pad_;
  Label* instructions_;
  DigitKeys digitKeys_;
};

}  // namespace qd::desktop
