#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/formats/record.h"

namespace qd::sudoku {

/// Reads puzzles in any format and encoding, which it tells from the content, in bounded memory.
/// One reader reads one input. Bad input never throws: it gives a record with an error.
class Reader {
 public:
  explicit Reader(RecordSink sink);
  ~Reader();

  /// Takes the next bytes, cut anywhere. A one-line puzzle is handed out with its line break.
  /// Returns false once the input is refused as a whole, so that the rest need not be fetched.
  bool Feed(std::string_view bytes);
  /// Says that a pipe or a terminal has nothing more for now. Hands out what waited only for a
  /// look at the next line: a grid of nine rows, or a bad line that might have been a title.
  void Pause();
  /// Ends the input, and hands out what is left.
  void Finish();

 private:
  class Stream;
  std::unique_ptr<Stream> stream_;
};

/// Every record of a text. Words without any puzzle give one bad record; an empty text gives none.
std::vector<Record> ReadText(std::string_view text);

/// Every record of a file. Throws std::runtime_error, with the path and the cause, if the file
/// cannot be read.
std::vector<Record> ReadFile(const std::string& path);

}  // namespace qd::sudoku
