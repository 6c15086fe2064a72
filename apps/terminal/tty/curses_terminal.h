#pragma once

#include <string_view>

#include "terminal/ui/canvas.h"

struct screen;

namespace qd::terminal {

/// The real terminal, and the only class that knows ncurses. It holds the terminal in full-screen
/// mode for as long as it lives.
class CursesTerminal {
 public:
  /// Needs a terminal against which WhyUnusable says nothing.
  CursesTerminal();
  CursesTerminal(const CursesTerminal&) = delete;
  CursesTerminal& operator=(const CursesTerminal&) = delete;
  ~CursesTerminal();

  /// What the terminal's description, the locale and the environment say that it can show.
  const Abilities& Able() const { return abilities_; }
  /// A translation is unreadable in ASCII, so it is sent as UTF-8 unless the locale names another
  /// encoding. Call it before laying out.
  static void FollowLanguage();
  /// Takes in the window's present size, and returns it. The next Show draws everything.
  Size Measure();
  /// Sends what differs from the last canvas.
  void Show(const Canvas& canvas);
  /// Asks the terminal to put text on the clipboard, which not every one will.
  void SetClipboard(std::string_view text);
  /// Gives the terminal back as it was found.
  void Leave();
  /// Takes it again.
  void Enter();

 private:
  ::screen* screen_ = nullptr;
  Abilities abilities_;
  bool hasMouse_ = false;
};

}  // namespace qd::terminal
