#pragma once

#include <QCoreApplication>

#include "desktop/shell/screen.h"

namespace qd::desktop {

class Button;
class EntryBoard;
class Label;

/// Where a puzzle from a newspaper is typed in, with live word on its solutions.
class EntryScreen : public Screen {
  Q_DECLARE_TR_FUNCTIONS(EntryScreen)

 public:
  explicit EntryScreen(Shell& shell);

  /// Puts the first puzzle of the text on the board, to be edited.
  void Paste(const QString& text) override;
  std::vector<KeyHelp> OtherKeys() const override;

 private:
  void Judge();

  EntryBoard* board_;
  Label* verdict_;
  Label* count_;
  QWidget* sign_;
  QAction* play_;
};

}  // namespace qd::desktop
