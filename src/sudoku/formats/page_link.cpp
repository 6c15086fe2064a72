#include "sudoku/formats/page_link.h"

#include "common/text.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_formats/lz_string.h"

namespace qd::sudoku {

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
