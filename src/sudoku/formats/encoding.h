#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace qd::sudoku::formats {

/// Turns a stream of UTF-16 or UTF-32 into UTF-8, and lets any other text through untouched.
/// It decides by the first four bytes, and drops a byte-order mark.
class Decoder {
 public:
  /// The text that these bytes complete, valid until the next call. Throws FormatError if the
  /// stream starts as a known kind of file that is not text.
  std::string_view Decode(std::string_view bytes);
  /// What was held back at the end of the stream.
  std::string_view Finish();

 private:
  void Recognise();
  char32_t UnitAt(std::size_t offset) const;

  /// Bytes in a code unit; 0 until it is known.
  std::size_t width_ = 0;
  bool bigEndian_ = false;
  std::string held_;
  std::string text_;
};

/// Whether the text is all printable ASCII and tabs.
bool IsPlainAscii(std::string_view text);

/// The line with ASCII in place of what word processors and web pages put into puzzles: box
/// drawing, curly quotes, dashes, ellipses, odd spaces and the digits of other scripts.
std::string FoldToAscii(std::string_view line);

/// A title as Position holds it: one trimmed line of UTF-8, cut to the limit. Bytes that are not
/// UTF-8 are taken for Windows-1252.
std::string CleanTitle(std::string_view text);

}  // namespace qd::sudoku::formats
