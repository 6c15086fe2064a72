#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace qd::sudoku::formats {

/// Joins the lines of a table's row whose quoted fields have line breaks. A quote that turns out
/// never to be closed joins nothing, so it hides no puzzle.
class RowJoiner {
 public:
  /// Takes a row, with LF between its lines, and the number of the first.
  using RowSink = std::function<void(std::string_view row, std::int64_t line)>;

  explicit RowJoiner(RowSink sink) : sink_(std::move(sink)) {}

  /// Whether no line waits for a closing quote.
  bool Empty() const { return held_.empty(); }
  void Take(std::string_view text, std::int64_t line, char delimiter);
  /// Hands out the lines that wait, each as a row of its own.
  void GiveUp();

 private:
  RowSink sink_;
  std::string held_;
  std::int64_t firstLine_ = 0;
};

}  // namespace qd::sudoku::formats
