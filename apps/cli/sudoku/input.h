#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "sudoku/formats/record.h"

namespace qd::cli {

/// Takes what ReadInputs finds, in order and on the caller's thread.
class InputListener {
 public:
  virtual ~InputListener() = default;

  /// The records that follow come from the input of this name.
  virtual void Begin(const std::string& name) = 0;
  /// A puzzle, or a bad record.
  virtual void Take(const sudoku::Record& record) = 0;
  /// An input could not be read. The message names it.
  virtual void Fail(const std::string& message) = 0;
  /// An input has ended without a record. That is no failure, but is said on stderr.
  virtual void Empty(const std::string& name);
  /// Nothing more has arrived, and the reader is about to wait: the time to send out answers.
  virtual void Idle() {}
  /// Says how many bytes have been read, and of how many; the total is 0 if it is not known.
  virtual void Advance(std::int64_t /*done*/, std::int64_t /*total*/) {}
  /// Whether to read on.
  virtual bool WantsMore() const { return true; }
};

/// Declares the INPUT arguments: files, puzzles typed out, or `-` for stdin.
void DeclareInputs(Options& options, std::vector<std::string>& inputs);

/// Streams the records of every INPUT argument, or of stdin if there is none.
void ReadInputs(const std::vector<std::string>& inputs, InputListener& listener);

/// `FILE:LINE: cause`.
std::string Located(std::string_view name, std::int64_t line, std::string_view cause);

}  // namespace qd::cli
