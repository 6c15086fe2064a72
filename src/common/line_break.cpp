#include "common/line_break.h"

#include "common/encoding.h"

// ICU has Unicode's whole algorithm, but is too large for the page to fetch.
namespace qd {
namespace {

constexpr std::u32string_view neverFirstInLine = U"。，、；：！？）】》」』”’…·.,;:!?)]%";
constexpr std::u32string_view neverLastInLine = U"（【《「『“‘([";

/// Chinese and Japanese, with their punctuation.
bool IsWrittenWithoutSpaces(char32_t code) {
  return (code >= 0x2e80 && code <= 0x9fff) || (code >= 0xf900 && code <= 0xfaff) ||
         (code >= 0xff00 && code <= 0xff60) || (code >= 0x20000 && code <= 0x3ffff);
}

bool MayBreakBetween(char32_t before, char32_t after) {
  if (after == U' ') return true;
  return (IsWrittenWithoutSpaces(before) || IsWrittenWithoutSpaces(after)) &&
         neverLastInLine.find(before) == std::u32string_view::npos &&
         neverFirstInLine.find(after) == std::u32string_view::npos;
}

}  // namespace

std::size_t LineEnd(std::string_view text, std::size_t room) {
  if (room >= text.size()) return text.size();
  std::size_t end = room;
  Utf8Character before = FirstCharacter(text);
  for (std::size_t at = before.bytes.size(); at <= room; at += before.bytes.size()) {
    const Utf8Character after = FirstCharacter(text.substr(at));
    if (MayBreakBetween(before.code, after.code)) end = at;
    before = after;
  }
  return end;
}

}  // namespace qd
