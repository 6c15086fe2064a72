#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "sudoku/grid/position.h"

namespace qd::sudoku {

/// One puzzle of an input, or the reason why it could not be read.
struct Record {
  /// Where the puzzle starts, or where its fault is. Lines count from 1.
  std::int64_t line = 0;
  Position position;
  /// Empty if the record is good. It is safe on a terminal, and names neither file nor line.
  std::string error;
};

/// Takes records in the input's order. A record lives only for the call.
using RecordSink = std::function<void(const Record&)>;

}  // namespace qd::sudoku
