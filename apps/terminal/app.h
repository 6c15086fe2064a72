#pragma once

#include <optional>
#include <string>

#include "terminal/context.h"
#include "terminal/terminal.h"

namespace qd::terminal {

/// Full-screen play without the terminal: events go in, and a grid of cells comes out.
class App {
 public:
  App(Surroundings surroundings, const Abilities& abilities, Start start);

  void Resize(Size size);
  void Handle(const Event& event);
  /// Catches up with the time and with other threads. Returns how soon it must be called again,
  /// if that is before the next event or wake.
  std::optional<Duration> Update();
  /// What the player sees now.
  const Canvas& Draw();
  /// Stops the clock, before the process is suspended.
  void Pause();

  /// Whether the player has quit.
  bool Done() const { return context_.done; }
  /// What the player has copied since the last call.
  std::string TakeClipboard() { return std::exchange(context_.clipboard, {}); }
  /// For tests to look at the games and the store.
  Context& GetContext() { return context_; }

 private:
  void OnKey(Key key);
  void OnPointer(Pointer pointer);
  Bindings Keys();
  std::size_t LowestShown() const;
  Size Least() const { return context_.screens.At(LowestShown()).Least(); }

  Context context_;
  Abilities abilities_;
  Size size_{80, 24};
  Page page_;
  bool stale_ = true;
  Point lastPress_;
  std::optional<Duration> lastPressTime_;
  bool screenChangedSincePress_ = false;
};

}  // namespace qd::terminal
