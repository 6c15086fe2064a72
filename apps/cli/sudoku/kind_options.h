#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"
#include "sudoku/variant_generator/offers.h"

namespace qd::cli {

/// `--size` and `--rules`, which choose the kind of new puzzles.
class KindOptions {
 public:
  void Declare(Options& options);

  /// Whether either was given.
  bool Given() const { return size_ != 0 || !rules_.empty(); }
  sudoku::variants::Wish WishAt(std::optional<sudoku::Level> level) const;

 private:
  std::int64_t size_ = 0;
  std::string rules_;
};

}  // namespace qd::cli
