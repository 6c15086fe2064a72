#include "common/encoding.h"

#include <unicode/utf8.h>

#include <array>
#include <cstdint>

namespace qd {

std::string DecodeText(std::string_view bytes) {
  TextDecoder decoder;
  std::string text(decoder.Decode(bytes));
  return text += decoder.Finish();
}

Utf8Character FirstCharacter(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t size = 0;
  UChar32 code = 0;
  U8_NEXT(bytes, size, text.size(), code);
  return {code < 0 ? U'\ufffd' : static_cast<char32_t>(code), text.substr(0, size), code >= 0};
}

Utf8Character TakeCharacter(std::string_view& text) {
  const Utf8Character character = FirstCharacter(text);
  text.remove_prefix(character.bytes.size());
  return character;
}

bool IsUnfinishedCharacter(std::string_view bytes) {
  const Utf8Character first = FirstCharacter(bytes);
  return !first.wellFormed && first.bytes.size() == bytes.size() && U8_IS_LEAD(bytes[0]);
}

std::string_view WholeCharacters(std::string_view text, std::size_t mostBytes) {
  if (text.size() <= mostBytes) return text;
  // U8_SET_CP_START would call into ICU's library, which the browser does without.
  for (std::size_t back = 1; back < U8_MAX_LENGTH && back <= mostBytes; ++back) {
    const std::size_t start = mostBytes - back;
    if (FirstCharacter(text.substr(start)).bytes.size() > back) return text.substr(0, start);
  }
  return text.substr(0, mostBytes);
}

std::string Utf8(char32_t code) {
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t size = 0;
  U8_APPEND_UNSAFE(bytes, size, code > 0x10ffff || U_IS_SURROGATE(code) ? U'\ufffd' : code);
  return {bytes.data(), size};
}

}  // namespace qd
