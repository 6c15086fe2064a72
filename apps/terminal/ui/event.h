#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "terminal/ui/geometry.h"

namespace qd::terminal {

/// A typed character, or one of the keys below; either may carry modifier bits.
using Key = char32_t;

namespace key {
inline constexpr Key tab = '\t';
inline constexpr Key enter = '\r';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;
// These lie past the last character of Unicode.
inline constexpr Key up = 0x110000;
inline constexpr Key down = up + 1;
inline constexpr Key right = up + 2;
inline constexpr Key left = up + 3;
inline constexpr Key home = up + 4;
inline constexpr Key end = up + 5;
inline constexpr Key pageUp = up + 6;
inline constexpr Key pageDown = up + 7;
inline constexpr Key del = up + 8;
inline constexpr Key f1 = up + 9;
/// Only for the keys that type no character.
inline constexpr Key shift = 1 << 24;
inline constexpr Key alt = 1 << 25;

/// Ctrl with a letter.
constexpr Key Ctrl(char letter) { return letter & 0x1f; }

/// Whether it is a character that a name may hold.
constexpr bool IsText(Key key) { return key >= ' ' && key != backspace && key < up; }

/// The ASCII digit for an Arabic, Persian, Devanagari or full-width one; any other key as it is.
constexpr Key WithPlainDigit(Key key) {
  for (const Key zero : {0x660, 0x6f0, 0x966, 0xff10}) {
    if ((key & ~alt) - zero < 10) return key - zero + '0';
  }
  return key;
}
}  // namespace key

/// Something that the mouse did.
struct Pointer {
  enum class Kind : std::uint8_t { Press, RightPress, Drag, Move, WheelUp, WheelDown };

  Kind kind = Kind::Press;
  Point at;
  bool shift = false;
  /// Ctrl or Alt: terminals keep one or the other for themselves.
  bool control = false;
  /// The second half of a double click.
  bool again = false;

  bool operator==(const Pointer&) const = default;
};

/// Text that was pasted rather than typed.
struct Pasted {
  /// Any more is dropped.
  static constexpr std::size_t longest = 1 << 16;

  std::string text;
  bool tooLong = false;

  bool operator==(const Pasted&) const = default;
};

/// The terminal's answer on the colour of its background.
struct Backdrop {
  bool light = false;

  bool operator==(const Backdrop&) const = default;
};

/// Anything that a terminal sends.
using Event = std::variant<Key, Pointer, Pasted, Backdrop>;

}  // namespace qd::terminal
