#include "connect4/formats/signs.h"

#include <array>

namespace qd::connect4::formats {

const Sign* SignOf(char32_t character) {
  using enum Sign::Use;
  static constexpr auto all = std::to_array<Sign>({
      {U"._- eE⬜⬛◻◼▫▪🔲🔳🔘➖◌", Blank},
      {U"0", BlankOrDisc, "0"},
      {U"*", BlankOrDisc},
      {U"⚪○◯", BlankOrDisc, "white"},
      {U"⚫", BlankOrDisc, "black"},
      {U"bB", BlankOrDisc, "black"},
      {U"oO⭕", BlankOrDisc, "o"},
      {U"🔵🟦", BlankOrDisc, "blue"},
      {U"2", Disc, "2"},
      {U"gG🟢🟩", Disc, "green"},
      {U"🟣🟪", Disc, "purple"},
      {U"🟠🟧", Disc, "orange"},
      {U"yY🟡🟨◉", Disc, "yellow"},
      {U"●", Disc, "red"},
      {U"rR🔴🟥", Disc, "red"},
      {U"1", Disc, "1"},
      {U"xX❌✕", Disc, "x"},
  });
  for (const Sign& sign : all) {
    if (sign.characters.find(character) != std::u32string_view::npos) return &sign;
  }
  return nullptr;
}

}  // namespace qd::connect4::formats
