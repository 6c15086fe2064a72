#pragma once

#include <QCoreApplication>
#include <QEvent>
#include <QPointer>
#include <QWidget>
#include <functional>

#include "desktop/widgets/button.h"

class QBoxLayout;

namespace qd::desktop {

/// A dialog that lies over its window and keeps the keyboard and the mouse until it is dismissed.
/// It runs no event loop of its own, and deletes itself. A window has one sheet at a time.
class Sheet : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(Sheet)

 public:
  /// Opens over the window that holds `owner`, in place of any sheet that is there.
  Sheet(QWidget* owner, const QString& title, int width = 440);

  /// The events that a sheet sends, as it comes and goes, to the windows that stay above its own.
  static constexpr auto openedEvent = static_cast<QEvent::Type>(QEvent::User + 1);
  static constexpr auto dismissedEvent = static_cast<QEvent::Type>(QEvent::User + 2);

  /// The sheet that is open over the window that holds a widget, if any.
  static Sheet* Over(const QWidget* widget);

  /// Where the content goes.
  QBoxLayout* Body() const { return body_; }
  /// Adds a paragraph.
  void AddText(const QString& text);
  /// Adds a button at the foot that dismisses the sheet and then acts. Enter presses the primary
  /// one.
  Button* AddButton(Button::Kind kind, const QString& text, std::function<void()> act = {});
  /// Lets the sheet take the window's height, up to a limit, for content that scrolls.
  void MakeTall(int most);
  /// Sets what happens when the sheet goes, for whatever reason.
  void OnDismissed(std::function<void()> dismissed) { dismissed_ = std::move(dismissed); }
  void Dismiss();

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  void TellWindowsAbove(QEvent::Type type) const;

  QWidget* card_;
  QBoxLayout* body_;
  QBoxLayout* foot_;
  Button* primary_ = nullptr;
  QPointer<QWidget> focusBefore_;
  std::function<void()> dismissed_;
};

/// Tells the player something that they must not miss.
void ShowNotice(QWidget* owner, const QString& title, const QString& text);

/// Asks before doing something that cannot be taken back.
void Confirm(QWidget* owner, const QString& title, const QString& text, const QString& verb,
             std::function<void()> act);

/// Asks for a name, offering `text`.
void AskName(QWidget* owner, const QString& title, const QString& text,
             std::function<void(const QString&)> act);

}  // namespace qd::desktop
