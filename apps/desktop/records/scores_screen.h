#pragma once

#include "desktop/shell/screen.h"

namespace qd::desktop {

class Choice;
class RowList;

/// Best times and statistics.
class ScoresScreen : public Screen {
 public:
  explicit ScoresScreen(AppLink& link);

 protected:
  void Show() override;
  QString Subtitle() const override;

 private:
  QBoxLayout* MakeSudokuPart(const app::SudokuScores& scores);
  void ShowLevel(const app::SudokuScores& scores);

  Choice* games_;
  QBoxLayout* body_;
  std::string kind_;
  /// All that belongs to the game on show, and that game's index.
  QWidget* part_ = nullptr;
  int shown_ = -1;
  RowList* best_ = nullptr;
  Label* summary_ = nullptr;
};

}  // namespace qd::desktop
