#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cli/output.h"
#include "cli/progress.h"

namespace qd::cli {

/// Where results go, with a progress bar that keeps out of their way.
class Display {
 public:
  explicit Display(std::string_view label) : label_(label) {}

  void Show(std::string_view text, std::int64_t done, std::int64_t total) {
    if (sharesScreen_) progress_.Clear();
    Print(text);
    progress_.Update(label_, done, total);
  }
  /// Any thread may call this.
  void ShowSearch(std::string_view label, std::int64_t count) { progress_.Update(label, count); }

 private:
  const std::string label_;
  const bool sharesScreen_ = OutputIsTerminal();
  Progress progress_;
};

}  // namespace qd::cli
