#pragma once

#include <cstdint>
#include <string_view>

namespace qd::connect4::formats {

/// A character that people draw boards with, or several that mean the same.
struct Sign {
  enum class Use : std::uint8_t { Blank, BlankOrDisc, Disc };

  std::u32string_view characters;
  Use use;
  /// What a caption such as `Red to move` calls the discs.
  std::string_view name;
};

/// The sign of a character; null if there is none. All are in one table, in this order: of two
/// that could be the blank, the earlier is, and of two kinds of discs that are equal in number, the
/// later began the game.
const Sign* SignOf(char32_t character);

}  // namespace qd::connect4::formats
