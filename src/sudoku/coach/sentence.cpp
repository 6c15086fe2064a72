#include "sudoku/coach/sentence.h"

#include <algorithm>
#include <array>

#include "common/text.h"

namespace qd::sudoku {

bool IsShort(std::string_view sentence) {
  constexpr int mostWords = 30;
  return std::ranges::count(sentence, ' ') < mostWords;
}

std::string Capitalised(std::string_view text) {
  const bool startsWithCell = text.size() > 1 && text[0] == 'r' && text[1] >= '1' && text[1] <= '9';
  return startsWithCell ? std::string(text) : qd::Capitalised(text);
}

std::string NumberWord(int number) {
  // Translators: these fill {number} in hints. Such a hint may use the figure {count} instead.
  constexpr std::array words = {MsgIn("how many", "no"),    MsgIn("how many", "one"),
                                MsgIn("how many", "two"),   MsgIn("how many", "three"),
                                MsgIn("how many", "four"),  MsgIn("how many", "five"),
                                MsgIn("how many", "six"),   MsgIn("how many", "seven"),
                                MsgIn("how many", "eight"), MsgIn("how many", "nine")};
  return number < std::ssize(words) ? Tr(words.at(number)) : std::to_string(number);
}

}  // namespace qd::sudoku
