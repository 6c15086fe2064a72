#pragma once

// What the two installed Sudoku headers share.

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <vector>

namespace quadrille {

/// The one record of a text. Throws std::invalid_argument if there are more or none, or if
/// `isFaulty` holds for any.
template <typename Record, typename Test>
Record OnlyRecord(const std::vector<Record>& records, Test isFaulty) {
  for (const Record& record : records) {
    if (!isFaulty(record)) continue;
    throw std::invalid_argument(fmt::format("line {}: {}", record.line, record.error));
  }
  if (records.size() != 1) {
    throw std::invalid_argument(fmt::format("the text holds {} puzzles, not one", records.size()));
  }
  return records.front();
}

inline void RequireOneSolution(std::int64_t count) {
  if (count == 0) throw std::invalid_argument("the puzzle has no solution");
  if (count > 1) throw std::invalid_argument("the puzzle has more than one solution");
}

}  // namespace quadrille
