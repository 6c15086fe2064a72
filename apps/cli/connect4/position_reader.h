#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace qd::cli {

/// The moves of one position, as they were written.
struct MovesRecord {
  /// Such as `games.txt:12` or `argument 2`.
  std::string place;
  std::string moves;
};

/// Reads Connect Four positions from the arguments, or a line each from a file or stdin. Of a line
/// only the first word counts, though a space may follow a comma in it. Empty lines and those that
/// start with `#` are passed over.
class PositionReader {
 public:
  /// Longer than any game, with its commas. A word is cut just past this length.
  static constexpr std::size_t longestMoves = 1200;

  /// The arguments come first, then the file. An argument or a file `-` is stdin, and so is having
  /// neither. Throws UsageError for both `-` and a file.
  PositionReader(std::vector<std::string> arguments, std::string file);
  PositionReader(const PositionReader&) = delete;
  PositionReader& operator=(const PositionReader&) = delete;
  ~PositionReader();

  /// The next position, waiting for it if need be. Throws std::runtime_error if reading fails.
  std::optional<MovesRecord> Next();
  /// Whether more input has already arrived.
  bool HasMoreNow() const;

 private:
  void Open();
  std::optional<std::string> NextWord();
  std::optional<char> NextLetter();

  std::vector<std::string> arguments_;
  std::size_t nextArgument_ = 0;
  std::string file_;
  int descriptor_ = -1;
  std::string buffer_;
  std::size_t offset_ = 0;
  std::int64_t line_ = 0;
  bool opened_ = false;
  bool afterReturn_ = false;
  bool utf16_ = false;
};

}  // namespace qd::cli
