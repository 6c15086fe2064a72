#pragma once

#include "desktop/shell/screen.h"
#include "desktop/widgets/digit_keys.h"

namespace qd::desktop {

class DiagramView;
class DigitPad;
class ProgressBar;
class RackView;

/// A slide, a drill, a puzzle or a line of play: a board, and beside it the words.
class StudyScreen : public Screen {
 public:
  explicit StudyScreen(AppLink& link);

  void Leave() override;

 protected:
  void Show() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  const app::StudyPage& Page() const { return link_.Shown<app::StudyPage>(); }
  QWidget* MakePanel();
  void FitPanel();
  /// False if the key means nothing to the Sudoku on show.
  bool AnswerByKey(const QKeyEvent& event);

  DiagramView* diagram_;
  RackView* rack_;
  Label* place_;
  ProgressBar* bar_;
  Label* text_;
  QWidget* sign_;
  Label* feedback_;
  Label* key_;
  DigitPad* pad_;
  QWidget* panel_ = nullptr;
  DigitKeys digitKeys_;
};

}  // namespace qd::desktop
