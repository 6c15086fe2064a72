#include "terminal/ui/characters.h"

#include <algorithm>
#include <cwchar>

#include "common/line_break.h"
#include "common/text.h"

namespace qd::terminal {
namespace {

constexpr std::u32string_view signs = U"─━│┃╭╮╰╯·•…‹›▸←↓↑→■□█▀▄▼▲✓×●◉○★\u00a0";
constexpr std::u32string_view likenesses = U"-=|#++++.o.<>><v^>#.#\"_v^*xRYY* ";
static_assert(signs.size() == likenesses.size());

void WrapParagraph(const std::u32string& characters, int width, std::vector<std::string>& lines) {
  std::string shown;
  for (const char32_t character : characters) shown += Utf8(character);
  std::string_view text = shown;
  do {
    std::string_view beyond = text;
    for (int room = width; !beyond.empty(); TakeCharacter(beyond)) {
      room -= Width(FirstCharacter(beyond).code);
      if (room < 0) break;
    }
    const std::size_t end = LineEnd(text, text.size() - beyond.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  } while (!text.empty());
}

}  // namespace

std::u32string Characters(std::string_view text) {
  if (std::all_of(text.begin(), text.end(), [](char byte) { return byte >= ' ' && byte <= '~'; })) {
    return {text.begin(), text.end()};
  }
  std::u32string characters;
  const std::string printable = Printable(text);
  for (std::string_view rest = printable; !rest.empty();) {
    const char32_t character = TakeCharacter(rest).code;
    const bool shown = wcwidth(static_cast<wchar_t>(character)) >= 0;
    characters += shown || AsciiLikeness(character) != character ? character : U'?';
  }
  return characters;
}

int Width(char32_t character) {
  if (character < 0x80) return 1;
  const int width = wcwidth(static_cast<wchar_t>(character));
  return width < 0 ? 1 : width;
}

int Width(std::string_view text) {
  int width = 0;
  for (const char32_t character : Characters(text)) width += Width(character);
  return width;
}

char32_t AsciiLikeness(char32_t character) {
  const std::size_t index = character < 0x80 ? signs.size() : signs.find(character);
  return index < signs.size() ? likenesses[index] : character;
}

std::vector<std::string> Wrap(std::string_view text, int width) {
  std::vector<std::string> lines;
  if (text.empty()) return lines;
  for (const std::string_view paragraph : Split(text, '\n')) {
    WrapParagraph(Characters(paragraph), std::max(width, 2), lines);
  }
  return lines;
}

}  // namespace qd::terminal
