#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace qd::desktop {

class Table;

/// The controls beside the main board: modes, the digit pad, both undos, hints and sub-views.
class ControlPanel : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ControlPanel)

 public:
  /// The actions of the screen that the panel has buttons for.
  struct Actions {
    QAction* bookmarks;
    QAction* viewSelection;
    QAction* closeViews;
  };

  ControlPanel(Table& table, Actions actions);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* MakeViewsCard(Table& table, Actions actions);

  QWidget* hint_;
  QWidget* views_;
};

}  // namespace qd::desktop
