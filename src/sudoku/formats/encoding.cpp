#include "sudoku/formats/encoding.h"

#include <array>
#include <bit>
#include <optional>

#include "common/text.h"
#include "sudoku/formats/format_error.h"
#include "sudoku/formats/limits.h"

namespace qd::sudoku::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byteOrderMark = 0xfeff;

struct Signature {
  std::string_view bytes;
  std::string_view kind;
};

constexpr auto notText = std::to_array<Signature>({
    {"PK\3\4", "a zip archive or an office file; unpack it, or save it as text or CSV"},
    {"\xd0\xcf\x11\xe0", "an office file; save it as text or CSV"},
    {"{\\rt", "rich text; save it as plain text"},
    {"\x1f\x8b", "compressed with gzip; unpack it first"},
    {"%PDF", "a PDF file, which cannot be read as puzzles"},
    {"\x89PNG", "a picture, which cannot be read as puzzles"},
    {"\xff\xd8\xff", "a picture, which cannot be read as puzzles"},
    {"\0\0\0\0"sv, "binary data, not text"},
});

bool IsSurrogate(char32_t code) { return code >= 0xd800 && code <= 0xdfff; }

void Append(std::string& text, char32_t code) {
  if (IsSurrogate(code) || code > 0x10ffff) code = replacement;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int more = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80 >> more | code >> 6 * more);
  for (int left = more - 1; left >= 0; --left) {
    text += static_cast<char>(0x80 | (code >> 6 * left & 0x3f));
  }
}

/// Takes the first character off the text: UTF-8 if it is well formed, else Windows-1252.
char32_t TakeCharacter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size >= 2 && size <= 4 && size <= text.size()) {
    char32_t code = lead & (0x7f >> size);
    std::size_t taken = 1;
    for (; taken < size && (text[taken] & 0xc0) == 0x80; ++taken) {
      code = code << 6 | (text[taken] & 0x3f);
    }
    if (taken == size && code >= 0x80) {
      text.remove_prefix(size);
      return code;
    }
  }
  text.remove_prefix(1);
  constexpr std::u32string_view from0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return lead >= 0x80 && lead < 0xa0 ? from0x80[lead - 0x80] : lead;
}

std::optional<std::string_view> AsciiFor(char32_t code) {
  struct Fold {
    std::u32string_view from;
    std::string_view to;
  };
  constexpr auto folds = std::to_array<Fold>({
      {U"\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a", ""},
      {U"\f\v\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " "},
      {U"·•∙⋅．・□", "."},
      {U"…", "..."},
      {U"‐‑‒–—−─━═┄┅┈┉╌╍", "-"},
      {U"│┃║┆┇┊┋╎╏¦｜", "|"},
      {U"“”„", "\""},
      {U"‘’", "'"},
      {U"，", ","},
      {U"×", "x"},
  });
  for (const Fold& fold : folds) {
    if (fold.from.find(code) != std::u32string_view::npos) return fold.to;
  }
  if (code >= 0x2500 && code <= 0x257f) return "+";  // The corners and joints of boxes.
  for (const char32_t zero : U"０٠۰०"sv) {
    if (code >= zero && code <= zero + 9) return "0123456789"sv.substr(code - zero, 1);
  }
  return std::nullopt;
}

}  // namespace

std::string_view Decoder::Decode(std::string_view bytes) {
  if (width_ == 1) return bytes;
  held_ += bytes;
  if (width_ == 0) {
    if (held_.size() < 4) return {};
    Recognise();
    if (width_ == 1) return Finish();
  }
  text_.clear();
  std::size_t at = 0;
  for (; at + width_ <= held_.size(); at += width_) {
    char32_t code = UnitAt(at);
    if (width_ == 2 && code >> 10 == 0xd800 >> 10) {
      if (at + 4 > held_.size()) break;
      if (const char32_t low = UnitAt(at + 2); low >> 10 == 0xdc00 >> 10) {
        code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        at += 2;
      }
    }
    if (code != byteOrderMark) Append(text_, code);
  }
  held_.erase(0, at);
  return text_;
}

std::string_view Decoder::Finish() {
  text_ = std::exchange(held_, {});
  if (width_ > 1 && !text_.empty()) return "\ufffd";
  return std::string_view(text_).substr(text_.starts_with("\ufeff") ? 3 : 0);
}

void Decoder::Recognise() {
  for (const Signature& signature : notText) {
    if (held_.starts_with(signature.bytes)) throw FormatError("this is {}", signature.kind);
  }
  for (const std::size_t width : {4, 2}) {
    for (const bool bigEndian : {false, true}) {
      width_ = width;
      bigEndian_ = bigEndian;
      const bool unmarked = UnitAt(0) < 0x100 && UnitAt(4 - width) < 0x100;
      if (UnitAt(0) == byteOrderMark || unmarked) return;
    }
  }
  width_ = 1;
}

char32_t Decoder::UnitAt(std::size_t offset) const {
  char32_t unit = 0;
  for (std::size_t i = 0; i < width_; ++i) {
    unit =
        unit << 8 | static_cast<unsigned char>(held_[offset + (bigEndian_ ? i : width_ - 1 - i)]);
  }
  return unit;
}

bool IsPlainAscii(std::string_view text) {
  unsigned char others = 0;
  for (const char letter : text) {
    others |= (static_cast<unsigned char>(letter - ' ') > '~' - ' ') & (letter != '\t');
  }
  return others == 0;
}

std::string FoldToAscii(std::string_view line) {
  std::string folded;
  while (!line.empty()) {
    const char32_t code = TakeCharacter(line);
    if (const auto ascii = code >= ' ' && code <= '~' ? std::nullopt : AsciiFor(code)) {
      folded += *ascii;
    } else {
      Append(folded, code);
    }
  }
  return folded;
}

std::string CleanTitle(std::string_view text) {
  std::string title;
  for (text = Trim(text); !text.empty();) {
    const char32_t code = TakeCharacter(text);
    const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
    const std::size_t before = title.size();
    if (code != byteOrderMark) Append(title, control ? ' ' : code);
    if (title.size() <= maxTitleBytes) continue;
    title.resize(before);
    break;
  }
  return std::string(Trim(title));
}

}  // namespace qd::sudoku::formats
