#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "cli/sudoku/batch.h"
#include "cli/sudoku/input.h"

namespace qd::cli {

/// Something wrong with the input, which has its place among the puzzles.
struct Fault {
  std::size_t puzzlesBefore = 0;
  std::string text;
  std::string message;
};

/// Consecutive records of one input, which one thread answers.
struct Run {
  std::string name;
  std::vector<std::int64_t> lines;
  /// A run has only one of these three.
  std::vector<sudoku::Grid> givens;
  std::vector<sudoku::Position> positions;
  std::vector<sudoku::Record> others;
  std::vector<Fault> faults;

  std::int64_t Size() const { return std::ssize(lines) + std::ssize(faults); }
};

/// What is to be printed for a run.
struct Printout {
  std::string text;
  /// Each goes to stderr once that much of the text is out.
  std::vector<std::pair<std::size_t, std::string>> messages;
  bool failed = false;
};

/// Merges a command's replies with the faults of the run.
class RunReplies : public Replies {
 public:
  explicit RunReplies(const Run& run) : run_(run) {
    printout_.text.reserve(run.lines.size() * (sudoku::cellCount + 1));
    printout_.failed = !run.faults.empty();
    AddFaults();
  }

  void Add(const Reply& reply) override {
    if (!reply.complaint.empty()) Say(Located(run_.name, run_.lines[answered_], reply.complaint));
    printout_.failed |= reply.failed;
    Add(reply.text);
  }
  void Add(std::string_view text) override {
    printout_.text += text;
    ++answered_;
    AddFaults();
  }

  Printout Take() { return std::move(printout_); }

 private:
  void Say(const std::string& message) {
    printout_.messages.emplace_back(printout_.text.size(), message);
  }
  void AddFaults() {
    while (reported_ < run_.faults.size() && run_.faults[reported_].puzzlesBefore == answered_) {
      const Fault& fault = run_.faults[reported_++];
      Say(fault.message);
      printout_.text += fault.text;
    }
  }

  const Run& run_;
  Printout printout_;
  std::size_t answered_ = 0;
  std::size_t reported_ = 0;
};

}  // namespace qd::cli
