#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"
#include "sudoku/formats/record.h"
#include "sudoku/solver/solver.h"

namespace qd::cli {

/// What every command that answers puzzle after puzzle takes: INPUT, `--threads` and `--json`.
struct BatchOptions {
  std::vector<std::string> inputs;
  int threads = 1;
  bool json = false;

  void Declare(Options& options);
};

/// Refuses a wrong $QUADRILLE_SIMD as wrong usage, before any input is read.
void CheckVectorPath();

/// A command's answer to one puzzle.
struct Reply {
  /// For stdout, with its last line break.
  std::string text;
  /// If there is one, it goes to stderr after `FILE:LINE: `.
  std::string complaint;
  /// Whether it makes the exit status 1.
  bool failed = false;
};

/// Names the givens that clash. Empty if none do.
std::string DescribeClashes(const sudoku::Grid& puzzle);

/// The reply for a puzzle without a single solution: `none`, with any clash named, or `multiple`.
Reply Refusal(const sudoku::Grid& puzzle, sudoku::Solutions count, bool json);
/// The same for a puzzle of any rules, with that many solutions.
Reply Refusal(std::int64_t count, std::string remark, bool json);

/// Takes the replies to a run of puzzles: one for each, in their order.
class Replies {
 public:
  virtual ~Replies() = default;

  virtual void Add(const Reply& reply) = 0;
  /// A reply that is only text.
  virtual void Add(std::string_view text) = 0;
};

/// Shows how far the search of one puzzle has come.
using SearchProgress = std::function<void(std::string_view label, std::int64_t count)>;
using RecordAnswerer = std::function<Reply(const sudoku::Record&, const SearchProgress&)>;

/// Prints the reply to each puzzle of the input, in order, and `invalid` for each bad record.
/// The answerers are called from several threads at once. `label` goes on the progress bar.
Exit AnswerEach(const BatchOptions& options, std::string_view label,
                const std::function<Reply(const sudoku::Position&)>& answer,
                const RecordAnswerer& answerVariant);

/// The same, for work that is faster on many classic puzzles at once. `answerOther` gets those of
/// which there is more to know than classic givens: variants, and games in progress.
Exit AnswerInRuns(const BatchOptions& options, std::string_view label,
                  const std::function<void(std::span<const sudoku::Grid>, Replies&)>& answer,
                  const RecordAnswerer& answerOther);

}  // namespace qd::cli
