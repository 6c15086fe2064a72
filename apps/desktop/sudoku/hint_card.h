#pragma once

#include <QWidget>

#include "app/pages/sudoku_page.h"
#include "desktop/shell/action_buttons.h"

namespace qd::desktop {

class AppLink;
class InputControls;
class Label;
class PointingLabel;

/// The words of a hint, with its buttons.
class HintCard : public QWidget {
 public:
  /// With `keypad` it has a row of digits, for as long as the player may find the step unaided.
  HintCard(AppLink& link, ActionButtons& buttons, bool keypad);

  /// Shows these words, or none.
  void Show(const std::optional<app::HintCard>& hint);
  /// As InputControls::SetTerse, for its keypad.
  void SetTerse(bool terse);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  ActionButtons::Source Source(std::optional<app::Offer> app::HintCard::* which) const;

  AppLink& link_;
  std::optional<app::HintCard> shown_;
  Label* heading_;
  PointingLabel* text_;
  Label* place_;
  PointingLabel* reason_;
  InputControls* input_ = nullptr;
};

}  // namespace qd::desktop
