#pragma once

#include <QWidget>

#include "sudoku/board/region.h"

class QStackedLayout;

namespace qd::desktop {

class ActionButtons;
class AppLink;
class HintCard;
class InputControls;
class RulesCard;

/// The controls that the main board and the docked views share. Under them stands the hint, or else
/// a variant's rules, or the means to open views; whichever it is, no button moves.
class ControlPanel : public QWidget {
 public:
  ControlPanel(AppLink& link, ActionButtons& buttons);

  HintCard& Hint() const { return *hint_; }
  void Refresh();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* MakeViewsCard();
  void OfferViews(QWidget* button, const sudoku::NumberedKind& kind);

  AppLink& link_;
  ActionButtons& buttons_;
  InputControls* input_;
  HintCard* hint_;
  RulesCard* rules_;
  QWidget* play_;
  QStackedLayout* below_;
};

}  // namespace qd::desktop
