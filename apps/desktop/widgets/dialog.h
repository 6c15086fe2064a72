#pragma once

#include <QDialog>
#include <QPointer>

#include "desktop/widgets/button.h"

class QBoxLayout;

namespace qd::desktop {

/// A QDialog that lies over its window, not in one of its own, and keeps the keyboard and the
/// mouse until it is done. A button at its foot accepts it; Escape, its close button and the next
/// dialog over that window reject it. It runs no event loop of its own, and deletes itself.
class Dialog : public QDialog {
 public:
  /// Opens over the window that holds `owner`, in place of any dialog that is there.
  Dialog(QWidget* owner, const QString& title, int width = 440);

  /// The dialog that is open over the window that holds a widget, if any.
  static Dialog* Over(const QWidget* widget);

  /// Where the content goes.
  QBoxLayout* Body() const { return body_; }
  void AddToFoot(Button* button);
  /// Adds a button at the foot that accepts the dialog. Enter presses the primary one.
  Button* AddButton(Button::Kind kind, const QString& text);
  void done(int result) override;

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  QBoxLayout* body_;
  QBoxLayout* foot_;
  QPointer<QWidget> focusBefore_;
};

/// Tells the player something that they must not miss.
void ShowNotice(QWidget* owner, const QString& title, const QString& text);

}  // namespace qd::desktop
