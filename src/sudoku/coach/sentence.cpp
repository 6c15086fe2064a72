#include "sudoku/coach/sentence.h"

#include <algorithm>
#include <array>

namespace qd::sudoku {

bool IsShort(std::string_view sentence) {
  constexpr int mostWords = 30;
  return std::ranges::count(sentence, ' ') < mostWords;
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
