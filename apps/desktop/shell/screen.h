#pragma once

#include <QKeySequence>
#include <QWidget>
#include <functional>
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

/// Makes an action whose keys work wherever the keyboard is within `owner`.
QAction* AddAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                   std::function<void()> act);

/// A callback for a worker thread, which has `act` run on the thread of `context`.
std::function<void()> Posting(QObject* context, std::function<void()> act);

/// Runs `act`. If it throws, a sheet with this title gives the reason, and the result is false.
bool Attempt(QWidget* owner, const QString& failure, const std::function<void()>& act);

}  // namespace qd::desktop
