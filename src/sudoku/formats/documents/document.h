#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sudoku/formats/record.h"

namespace qd::sudoku::formats {

/// Gathers the text of an XML or JSON document. It follows the nesting as the text arrives, to
/// find the end and to refuse a document past the limits before any parser sees it.
class Document {
 public:
  /// An empty document, if the line is the first of one.
  static std::optional<Document> OpenedBy(std::string_view text, std::int64_t line);

  /// Takes more of the current line. Throws FormatError past a limit.
  void Add(std::string_view text);
  /// Ends the current line, and tells whether the document ended in it. Among JSON lines, so does
  /// an object that starts like one and lacks its end.
  bool EndLine(bool amongJsonLines);
  /// Whether this is a JSON line that lacks its end, and `piece` starts the next.
  bool IsCutOffBy(std::string_view piece) const;
  /// Whether it is JSON that started on this line.
  bool IsJsonFrom(std::int64_t line) const { return !xml_ && line_ == line; }
  /// Hands out the document's puzzles, or its fault.
  void Read(const RecordSink& sink) const;

 private:
  enum class Place : std::uint8_t { Outside, Tag, Quotes, Escape, Comment, CharacterData };

  Document(bool xml, std::int64_t line) : xml_(xml), line_(line) {}

  void ScanXml(std::string_view upToHere);
  void ScanJson(char letter);
  void Descend();

  bool xml_;
  std::int64_t line_;
  std::string text_;
  Place place_ = Place::Outside;
  char quote_ = 0;
  std::size_t tagStart_ = 0;
  std::size_t items_ = 0;
  int depth_ = 0;
  bool hadRoot_ = false;
};

/// Hands out the puzzles of an XML document that starts on `line`.
void ReadXml(std::string_view text, std::int64_t line, const RecordSink& sink);

/// Hands out the puzzles of a JSON document that starts on `line`.
void ReadJson(std::string_view text, std::int64_t line, const RecordSink& sink);

}  // namespace qd::sudoku::formats
