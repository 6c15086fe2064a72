#pragma once

#include <QWidget>

#include "sudoku/board/region.h"

class QStackedLayout;

namespace qd::desktop {

class ActionButtons;
class AppLink;
class Button;
class HintCard;
class InputControls;
class RulesCard;

/// The controls that the main board and the docked views share, or in their place a hint. Under
/// them stand a variant's rules, or the means to open views, or word that the board is full but
/// wrong.
class ControlPanel : public QWidget {
 public:
  ControlPanel(AppLink& link, ActionButtons& buttons);

  void Refresh();

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { ShareHeight(); }

 private:
  QWidget* MakeViewsCard();
  Button* MakeCloseAll();
  void ShareHeight();
  void OfferViews(QWidget* button, const sudoku::NumberedKind& kind);

  AppLink& link_;
  ActionButtons& buttons_;
  InputControls* input_;
  HintCard* hint_;
  HintCard* warning_;
  RulesCard* rules_;
  QWidget* play_;
  QStackedLayout* above_;
  QStackedLayout* below_;
  bool hasRules_ = false;
};

}  // namespace qd::desktop
