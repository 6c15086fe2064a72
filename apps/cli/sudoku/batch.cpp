#include "cli/sudoku/batch.h"

#include <fmt/core.h>

#include <utility>

#include "cli/display.h"
#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "cli/sudoku/input.h"
#include "cli/sudoku/run.h"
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

void CheckVectorPath() {
  try {
    sudoku::DefaultVectorPath();
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
}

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

}  // namespace qd::cli
