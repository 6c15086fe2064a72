#include "app/text_spans.h"

#include <algorithm>

namespace qd::app {

std::vector<TextSpan> SpansOf(std::string_view text, int size) {
  // Any other character ends a name: Chinese has no spaces round one.
  constexpr std::string_view wordly =
      "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  std::vector<TextSpan> spans;
  while (!text.empty()) {
    const std::string_view word =
        text.substr(0, std::max<std::size_t>(1, text.find_first_not_of(wordly)));
    const std::optional<sudoku::Spot> cell = sudoku::Spot::Parse(word, size);
    if (cell || spans.empty() || spans.back().cell) spans.push_back({"", cell});
    spans.back().text += word;
    text.remove_prefix(word.size());
  }
  return spans;
}

}  // namespace qd::app
