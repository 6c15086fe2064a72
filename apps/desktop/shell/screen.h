#pragma once

#include <QWidget>

#include "desktop/shell/action_buttons.h"
#include "desktop/shell/app_link.h"

class QBoxLayout;

namespace qd::desktop {

class Label;

/// The layout of one kind of the application's pages.
class Screen : public QWidget {
 public:
  Screen(AppLink& link, KeyMap keys);

  /// Catches up with the page.
  void Refresh();
  /// Called when the player leaves the page.
  virtual void Leave() {}
  /// How long an animation still needs, which a dialog should not cover.
  virtual int MillisecondsToRest() const { return 0; }
  /// Where a message is to be shown.
  virtual QWidget* WindowInUse() { return window(); }
  /// The keys that work now.
  virtual KeyMap Keys() const { return buttons_.Keys(); }

 protected:
  /// Sets the widgets that are this screen's own.
  virtual void Show() = 0;
  /// The words after the title.
  virtual QString Subtitle() const;
  /// Lays the screen out: a way back, the title, `tools` and the menu, over `content`.
  void Compose(QBoxLayout* tools, QBoxLayout* content);
  /// A button that opens the page's menu, as F10 does.
  QWidget* MenuButton();
  /// Keeps content from spreading over a very wide window.
  static QBoxLayout* Centred(QBoxLayout* content, int width, int height);

  /// The width of the panel beside a board.
  static constexpr int panelWidth = 320;

  AppLink& link_;
  ActionButtons buttons_;

 private:
  void OpenMenu(const QWidget& button);

  Label* title_ = nullptr;
  Label* subtitle_ = nullptr;
};

}  // namespace qd::desktop
