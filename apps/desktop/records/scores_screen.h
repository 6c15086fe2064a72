#pragma once

#include <QCoreApplication>

#include "desktop/shell/screen.h"
#include "store/scores.h"

namespace qd::desktop {

/// High scores and statistics of both games.
class ScoresScreen : public Screen {
  Q_DECLARE_TR_FUNCTIONS(ScoresScreen)

 public:
  explicit ScoresScreen(Shell& shell);

 private:
  QWidget* MakeSudokuPage();
  QWidget* MakeConnectFourPage() const;

  store::Scores scores_;
  int level_;
};

}  // namespace qd::desktop
