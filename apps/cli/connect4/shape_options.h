#pragma once

#include <cstdint>
#include <string>

#include "cli/command.h"
#include "connect4/board/shape.h"

namespace qd::cli {

/// `--size` and `--connect`.
class ShapeOptions {
 public:
  void Declare(Options& options);

  /// Throws UsageError for a shape out of range.
  connect4::Shape Get() const;

 private:
  std::string size_ = connect4::Shape().SizeName();
  std::int64_t connect_ = connect4::Shape().connect;
};

}  // namespace qd::cli
