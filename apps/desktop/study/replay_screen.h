#pragma once

#include <QTimer>

#include "desktop/shell/screen.h"

namespace qd::desktop {

class DiagramView;
class RowList;

/// The review of a Sudoku, to step through or to watch.
class ReplayScreen : public Screen {
 public:
  explicit ReplayScreen(AppLink& link);

  void Leave() override { Run(false); }

 protected:
  void Show() override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  const app::ReplayPage& Page() const { return link_.Shown<app::ReplayPage>(); }
  /// Starts or stops the moves going by.
  void Run(bool running);

  DiagramView* board_;
  Label* place_;
  Label* heading_;
  Label* text_;
  QWidget* line_;
  RowList* marks_;
  Button* run_;
  QTimer steps_;
};

}  // namespace qd::desktop
