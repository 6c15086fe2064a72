#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/text.h"

// What the tools and the benchmarks share.
namespace qd {

/// The number that an argument spells. Throws std::invalid_argument if it is out of range.
inline int NumberArgument(const std::string& text, int least, int most = INT32_MAX) {
  const auto number = ParseInteger(text);
  if (!number || *number < least || *number > most) {
    throw std::invalid_argument(
        fmt::format("{} is not a number from {} to {}", Quoted(text), least, most));
  }
  return static_cast<int>(*number);
}

/// The exit status that `run` gives for the arguments, or 1 with a message if it throws.
inline int RunTool(std::string_view name, int argc, char** argv,
                   int (*run)(const std::vector<std::string>&)) {
  try {
    return run({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}: {}\n", name, error.what());
    return 1;
  }
}

}  // namespace qd
