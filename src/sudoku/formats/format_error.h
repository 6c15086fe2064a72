#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace qd::sudoku::formats {

/// Thrown by a format that knows the text for its own, and finds it damaged. It becomes the error
/// of a record, so any of the input in it must have gone through Quoted.
class FormatError : public std::runtime_error {
 public:
  template <typename... Values>
  explicit FormatError(fmt::format_string<Values...> pattern, Values&&... values)
      : std::runtime_error(fmt::format(pattern, std::forward<Values>(values)...)) {}
};

}  // namespace qd::sudoku::formats
