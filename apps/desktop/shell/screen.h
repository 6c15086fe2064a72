#pragma once

#include <QWidget>
#include <vector>

class QBoxLayout;

namespace qd::desktop {

class Shell;

/// A line of the list of shortcuts.
struct KeyHelp {
  QString keys;
  QString effect;
};

/// One page of the main window. Its actions are its shortcuts.
class Screen : public QWidget {
 public:
  explicit Screen(Shell& shell) : shell_(shell) {}

  /// The keys that it answers besides those of its actions.
  virtual std::vector<KeyHelp> OtherKeys() const { return {}; }
  /// Takes text that was pasted or dropped. Unless overridden, it opens the puzzles in it.
  virtual void Paste(const QString& text);
  /// Called when another screen takes its place.
  virtual void Leave() {}

 protected:
  /// Lays the screen out: a way home and `header` across the top, over `content`.
  void Compose(QBoxLayout* header, QBoxLayout* content);
  /// One of the actions that the main window offers on every screen, such as `settings`.
  QAction* WindowAction(const char* name) const;
  /// A button that opens a menu of actions, as F10 does. A null action is a separator.
  QWidget* MenuButton(const std::vector<QAction*>& items);
  /// Keeps content from spreading over a very wide window.
  static QBoxLayout* Centred(QBoxLayout* content, int width, int height);

  Shell& shell_;
};

}  // namespace qd::desktop
