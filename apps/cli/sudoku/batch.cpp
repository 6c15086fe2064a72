#include "cli/sudoku/batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/sudoku/input.h"
#include "common/lists.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

using sudoku::Grid;
using sudoku::Position;

constexpr std::int64_t largestRun = 768;
/// Whole positions are large, and so are the replies to them.
constexpr std::int64_t largestRunOfPositions = 64;

std::string ErrorLine(std::string_view word, bool json) {
  return json ? fmt::format("{{\"error\": \"{}\"}}\n", word) : std::string(word) + '\n';
}

bool IsStarted(const Position& position) { return position.notes || position.entries != Grid(); }

/// Refuses a wrong $QUADRILLE_SIMD as wrong usage, before any input is read.
void CheckVectorPath() {
  try {
    sudoku::DefaultVectorPath();
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
}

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
  const std::string_view label_;
  const bool sharesScreen_ = OutputIsTerminal();
  Progress progress_;
};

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
  std::vector<Grid> givens;
  std::vector<Position> positions;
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

/// Cuts the input into runs, has the pool answer them, and prints the answers.
class Batch : public InputListener {
 public:
  using Answerer = std::function<void(const Run&, Replies&)>;

  Batch(const BatchOptions& options, std::string_view label, bool wholePositions, Answerer answer,
        RecordAnswerer answerOther)
      : options_(options),
        wholePositions_(wholePositions),
        answer_(std::move(answer)),
        answerOther_(std::move(answerOther)),
        display_(label),
        pool_(options.threads, wholePositions ? largestRunOfPositions : largestRun) {}

  Exit AnswerAll() {
    CheckVectorPath();
    ReadInputs(options_.inputs, *this);
    Submit();
    pool_.Drain();
    return status_;
  }

  void Begin(const std::string& name) override {
    Submit();
    run_.name = name;
  }
  void Take(const sudoku::Record& record) override {
    const bool other = wholePositions_
                           ? record.IsVariant()
                           : record.variant || (record.error.empty() && IsStarted(record.position));
    if (other == run_.others.empty() && !run_.lines.empty()) Submit();
    if (other) {
      run_.lines.push_back(record.line);
      run_.others.push_back(record);
    } else if (record.error.empty()) {
      run_.lines.push_back(record.line);
      if (wholePositions_) {
        run_.positions.push_back(record.position);
      } else {
        run_.givens.push_back(record.position.givens);
      }
    } else {
      run_.faults.push_back({run_.lines.size(), ErrorLine("invalid", options_.json),
                             Located(run_.name, record.line, record.error)});
    }
    if (run_.Size() >= pool_.JobSize()) Submit();
  }
  void Fail(const std::string& message) override {
    run_.faults.push_back({run_.lines.size(), "", message});
  }
  void Idle() override { Submit(); }
  void Advance(std::int64_t done, std::int64_t total) override {
    bytesRead_ = done;
    totalBytes_ = total;
  }

 private:
  void Submit() {
    const std::int64_t size = run_.Size();
    if (size == 0) return;
    records_ += size;
    const std::int64_t done = totalBytes_ > 0 ? bytesRead_ : records_;
    Run run = std::exchange(run_, {.name = run_.name});
    pool_.Submit(size, [this, run = std::move(run), done, total = totalBytes_] {
      RunReplies replies(run);
      run.others.empty() ? answer_(run, replies) : AnswerOthers(run, replies);
      return [this, printout = replies.Take(), done, total] { Deliver(printout, done, total); };
    });
    run_.lines.reserve(size);
    if (!wholePositions_) run_.givens.reserve(size);
  }

  void AnswerOthers(const Run& run, Replies& replies) {
    const SearchProgress progress = std::bind_front(&Display::ShowSearch, &display_);
    for (const sudoku::Record& record : run.others) replies.Add(answerOther_(record, progress));
  }

  void Deliver(const Printout& printout, std::int64_t done, std::int64_t total) {
    const std::string_view text = printout.text;
    std::size_t printed = 0;
    for (const auto& [place, message] : printout.messages) {
      display_.Show(text.substr(printed, place - printed), done, total);
      Complain(message);
      printed = place;
    }
    display_.Show(text.substr(printed), done, total);
    if (printout.failed) status_ = Exit::BadInput;
  }

  const BatchOptions& options_;
  const bool wholePositions_;
  const Answerer answer_;
  const RecordAnswerer answerOther_;
  Run run_;
  std::int64_t records_ = 0;
  std::int64_t bytesRead_ = 0;
  std::int64_t totalBytes_ = 0;
  Display display_;
  Exit status_ = Exit::Done;
  /// Comes last, so that its threads end before anything that they use.
  OrderedPool pool_;
};

}  // namespace

void BatchOptions::Declare(Options& options) {
  DeclareInputs(options, inputs);
  options.Threads(threads);
  options.Json(json);
}

std::string DescribeClashes(const Grid& puzzle) {
  std::vector<std::string> cells;
  for (const sudoku::Cell cell : puzzle.Clashes()) cells.push_back(cell.Name());
  return cells.empty() ? "" : Tr("the givens clash at {cells}", Arg("cells", AndList(cells)));
}

Reply Refusal(std::int64_t count, std::string remark, bool json) {
  return {ErrorLine(count == 0 ? "none" : "multiple", json), std::move(remark), true};
}

Reply Refusal(const Grid& puzzle, sudoku::Solutions count, bool json) {
  if (count == sudoku::Solutions::Many) return Refusal(2, "", json);
  return Refusal(0, DescribeClashes(puzzle), json);
}

Exit AnswerEach(const BatchOptions& options, std::string_view label,
                const std::function<Reply(const Position&)>& answer,
                const RecordAnswerer& answerVariant) {
  const auto answerRun = [&](const Run& run, Replies& replies) {
    for (const Position& position : run.positions) replies.Add(answer(position));
  };
  return Batch(options, label, true, answerRun, answerVariant).AnswerAll();
}

Exit AnswerInRuns(const BatchOptions& options, std::string_view label,
                  const std::function<void(std::span<const Grid>, Replies&)>& answer,
                  const RecordAnswerer& answerOther) {
  const auto answerRun = [&](const Run& run, Replies& replies) { answer(run.givens, replies); };
  return Batch(options, label, false, answerRun, answerOther).AnswerAll();
}

void PrintNumbered(std::int64_t count, int threads, std::string_view label,
                   const std::function<std::string(std::int64_t, std::int64_t)>& make) {
  CheckVectorPath();
  Display display(label);
  OrderedPool pool(threads, largestRun);
  for (std::int64_t first = 0; first < count;) {
    const std::int64_t size = std::min(pool.JobSize(), count - first);
    pool.Submit(size, [&, first, size] {
      return
          [&, text = make(first, size), done = first + size] { display.Show(text, done, count); };
    });
    first += size;
  }
  pool.Drain();
}

}  // namespace qd::cli
