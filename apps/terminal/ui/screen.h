#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/clock.h"
#include "terminal/ui/page.h"

namespace qd::terminal {

/// What some keys do. The key bar and the help are made from the same list that handles the keys.
struct Binding {
  std::u32string keys;
  /// The keys as the player reads them, such as `PgUp PgDn`.
  std::string_view name;
  /// A word or two for the key bar; empty to leave it out. With one, a click stands for the first
  /// of the keys, unless `clickable` is off.
  std::string label;
  /// A line for the help; empty to leave it out.
  std::string_view help;
  std::function<void(Key)> run;
  bool clickable = true;
};

/// The first one that has a key gets it.
using Bindings = std::vector<Binding>;

/// Adds more bindings after those that are there.
void Append(Bindings& bindings, Bindings more);

/// The step, in columns and rows, of an arrow key or one of hjkl, with Shift or without.
Point Direction(Key key);

/// The arrow keys and hjkl.
inline constexpr std::u32string_view directionKeys = U"\x110000\x110001\x110002\x110003hjkl";

/// Something that the player sees and steers: a whole page, or a dialog over one.
class Screen {
 public:
  virtual ~Screen() = default;

  /// Draws all but the key bar.
  virtual void Draw(Page& page) = 0;
  virtual Bindings Keys() = 0;
  /// Has a key before the bindings do. Returns whether it took it.
  virtual bool Intercept(Key /*key*/) { return false; }
  virtual void Paste(const std::string& /*text*/) {}
  /// Catches up with the time and with work on other threads. Returns how soon it must be called
  /// again, if at all.
  virtual std::optional<Duration> Update() { return std::nullopt; }
  /// It has come to the top, and what it shows may have changed meanwhile.
  virtual void Refresh() {}
  /// The program is being suspended.
  virtual void Pause() {}
  /// It is being closed, and another screen may take over its game before it is destroyed.
  virtual void Leave() { Pause(); }
  /// The smallest terminal that it can be used in.
  virtual Size Least() const { return {56, 18}; }
  /// Whether the screen under it shows round it.
  virtual bool IsDialog() const { return false; }
};

/// The open screens, of which the top one has the keys. One that is closed lives on until Sweep,
/// so that it may close itself.
class ScreenStack {
 public:
  void Open(std::unique_ptr<Screen> screen);
  /// Closes a screen and all above it.
  void Close(const Screen& screen);
  /// Closes all but that many.
  void KeepOnly(std::size_t count);
  /// Destroys the closed screens, and returns whether any was opened or closed since the last time.
  bool Sweep();

  /// Whether the next Sweep would return true.
  bool Changed() const { return changed_; }
  std::size_t Count() const { return open_.size(); }
  /// Counted from the bottom.
  Screen& At(std::size_t index) const { return *open_[index]; }
  Screen& Top() const { return *open_.back(); }

 private:
  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<std::unique_ptr<Screen>> closed_;
  bool changed_ = false;
};

/// Esc and q, which close the screen.
Binding BackKeys(ScreenStack& screens, const Screen& screen, std::string label = "back");

}  // namespace qd::terminal
