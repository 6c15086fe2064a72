#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "cli/progress.h"
#include "cli/sudoku/input.h"
#include "sudoku/print/booklet.h"

namespace qd::cli {

/// Takes puzzles from the input until it has enough, and grades them.
class BookletCollector final : public InputListener {
 public:
  /// With no levels, it takes puzzles of any.
  BookletCollector(std::int64_t most, std::vector<sudoku::Level> levels)
      : most_(most), levels_(std::move(levels)) {}

  std::vector<sudoku::BookletPuzzle> TakePuzzles() { return std::move(puzzles_); }
  bool Failed() const { return failed_; }
  /// Whether the input had anything in it, good or bad.
  bool SawInput() const { return seen_ > 0 || failed_; }

  /// Names the empty inputs. That waits, since it says nothing new if the whole command fails.
  void ReportEmpty() {
    for (const std::string& name : empty_) InputListener::Empty(name);
  }

  void Begin(const std::string& name) override { name_ = name; }
  void Empty(const std::string& name) override { empty_.push_back(name); }
  void Take(const sudoku::Record& record) override;
  void Fail(const std::string& message) override;
  bool WantsMore() const override { return std::ssize(puzzles_) < most_; }

 private:
  const std::int64_t most_;
  const std::vector<sudoku::Level> levels_;
  std::vector<sudoku::BookletPuzzle> puzzles_;
  std::vector<std::string> empty_;
  std::string name_;
  Progress progress_;
  std::int64_t seen_ = 0;
  bool failed_ = false;
};

}  // namespace qd::cli
