#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/clock.h"
#include "terminal/ui/surface.h"

namespace qd::terminal {

/// What some keys do. The key bar and the help are made from the same list that handles the keys.
struct Binding {
  std::u32string keys;
  /// The keys as the player reads them, such as `1-9`; empty if their own names will do.
  std::string name;
  /// A word or two for the key bar, where a click stands for the first key; empty to leave it out.
  std::string label;
  /// A line for the help; empty to leave it out.
  std::string help;
  std::function<void(Key)> run;
  /// Whether it stays at the key bar's right end, however narrow that is.
  bool pinned = false;
  /// The id of the application's action that it sends, if it stands for one.
  std::string action;
};

using Bindings = std::vector<Binding>;

/// Adds more bindings, without the keys that are taken already.
void Append(Bindings& bindings, Bindings more);

/// The binding that gets a key, or null.
const Binding* BindingOf(const Bindings& bindings, Key key);

/// Such as `u`, `Enter` or `Ctrl+A`.
std::string KeyName(Key key);

/// The step, in columns and rows, of an arrow key or one of hjkl, with Shift or without.
Point Direction(Key key);

/// The arrow keys and hjkl.
inline constexpr std::u32string_view directionKeys = U"\x110000\x110001\x110002\x110003hjkl";
/// Right and Left, and their letters.
inline constexpr std::u32string_view sidewaysKeys = U"\x110002\x110003lh";

/// The place `step` on from `index` among `count`, wrapping round.
constexpr int Cycled(std::ptrdiff_t index, int step, std::ptrdiff_t count) {
  return static_cast<int>((index + step + count) % count);
}

/// Something that the player sees and steers: a whole page, or a popup over one.
class Screen {
 public:
  virtual ~Screen() = default;

  /// Draws all but the key bar.
  virtual void Draw(Surface& surface) = 0;
  virtual Bindings Keys() = 0;
  /// Has a key before the bindings do. Returns whether it took it.
  virtual bool Intercept(Key /*key*/) { return false; }
  virtual void Paste(const std::string& /*text*/) {}
  /// Catches up with the time and with the application, before each Draw. Returns how soon it must
  /// be called again, if at all.
  virtual std::optional<Duration> Update() { return std::nullopt; }
};

}  // namespace qd::terminal
