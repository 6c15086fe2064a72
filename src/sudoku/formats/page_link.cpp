#include "sudoku/formats/page_link.h"

#include "common/ascii.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_formats/lz_string.h"

namespace qd::sudoku {

std::optional<std::string> WhyCutShort(std::string_view text) {
  if (text.empty() || !HasOnly(text, "0123456789.")) return std::nullopt;
  for (std::size_t size = variants::minSize; size * size <= text.size(); ++size) {
    if (size * size == text.size() || size == 9) return std::nullopt;
  }
  return TrPlural("the link ends after {count} cell, so it was cut short on its way",
                  "the link ends after {count} cells, so it was cut short on its way",
                  std::ssize(text));
}

std::string PageFragment(const variants::Puzzle& puzzle) {
  variants::Puzzle bare = variants::Puzzle::OfSize(9);
  bare.givens = puzzle.givens;
  std::string fragment(pageKey);
  if (puzzle == bare) {
    // Mail and chat programs take a dot at the end of a link for a full stop.
    for (const std::uint8_t digit : puzzle.givens) fragment += static_cast<char>('0' + digit);
    return fragment;
  }
  for (const char sign : variants::PackLzString(Trim(WriteFpuzzles(puzzle)))) {
    fragment += sign == '+' ? "%2B" : sign == '/' ? "%2F" : std::string(sign == '=' ? 0 : 1, sign);
  }
  return fragment;
}

}  // namespace qd::sudoku
