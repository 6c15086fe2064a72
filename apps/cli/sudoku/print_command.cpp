#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/sudoku/input.h"
#include "common/random.h"
#include "common/text.h"
#include "store/files.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/generator/graded.h"
#include "sudoku/print/booklet.h"
#include "sudoku/solver/solver.h"

namespace qd::cli {
namespace {

using namespace sudoku;

/// Whether stdin is a pipe or a file, and so may bring puzzles.
bool InputIsRedirected() {
  struct stat status{};
  return ::fstat(STDIN_FILENO, &status) == 0 &&
         (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode));
}

bool AreOneFile(const std::string& first, const std::string& second) {
  struct stat one{};
  struct stat other{};
  return ::stat(first.c_str(), &one) == 0 && ::stat(second.c_str(), &other) == 0 &&
         S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

/// Takes puzzles from the input until it has enough, and grades them.
class Collector final : public InputListener {
 public:
  Collector(std::int64_t most, std::optional<Level> level) : most_(most), level_(level) {}

  std::vector<BookletPuzzle> TakePuzzles() { return std::move(puzzles_); }
  bool Failed() const { return failed_; }
  /// Whether the input had anything in it, good or bad.
  bool SawInput() const { return seen_ > 0 || failed_; }

  void Begin(const std::string& name) override { name_ = name; }
  void Take(const Record& record) override {
    if (!WantsMore()) return;
    progress_.Update("Puzzles read", ++seen_);
    if (!record.error.empty()) return Fail(Located(name_, record.line, record.error));
    const Grid& givens = record.position.givens;
    const Solutions count = Solve(givens).count;
    std::optional<Level> level;
    if (count == Solutions::One) {
      level = LevelOf(givens);
    } else {
      Fail(Located(name_, record.line,
                   count == Solutions::None ? "the puzzle has no solution"
                                            : "the puzzle has more than one solution"));
    }
    if (!level_ || level == level_) puzzles_.push_back({record.position, level});
  }
  void Fail(const std::string& message) override {
    progress_.Clear();
    Complain(message);
    failed_ = true;
  }
  bool WantsMore() const override { return std::ssize(puzzles_) < most_; }

 private:
  const std::int64_t most_;
  const std::optional<Level> level_;
  std::vector<BookletPuzzle> puzzles_;
  std::string name_;
  Progress progress_;
  std::int64_t seen_ = 0;
  bool failed_ = false;
};

class PrintCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe("Make a PDF booklet of the puzzles given, or of new ones",
                     "quadrille sudoku print -o weekend.pdf -n 12 --level hard --solutions");
    DeclareInputs(options, inputs_);
    options.Text("-o,--output", output_, "FILE", "The PDF file to write, or - for stdout");
    options.Require();
    options.Number("-n,--count", count_, 1, largestBooklet,
                   "How many puzzles; by default all of INPUT, or one page of new ones");
    options.Choice("--level", level_, NamesOf(allLevels, LevelName),
                   "The level of new puzzles (medium by default), or of those taken from INPUT");
    options.Choice("--per-page", perPage_,
                   NamesOf(puzzlesPerPage, [](int count) { return std::to_string(count); }),
                   "Puzzles to a page (4 by default)");
    options.Flag("--solutions", look_.solutions, "Add pages of solutions");
    options.Choice("--paper", paper_, {"a4", "letter"}, "The paper (a4 by default)");
    options.Text("--title", look_.title, "TEXT", "The heading of each page");
    options.Flag("--as-played", look_.asPlayed, "Print the entries and notes that INPUT has");
    options.Seed(seed_);
    options.Threads(threads_);
  }

  Exit Run() override {
    CheckOutput();
    look_.perPage = std::stoi(perPage_);
    look_.paper = paper_ == "letter" ? Paper::Letter : Paper::A4;

    Collector collector(count_ > 0 ? count_ : largestBooklet + 1, ParseLevel(level_));
    const bool asksForNew = count_ > 0 || !level_.empty() || !InputIsRedirected();
    if (!inputs_.empty() || !asksForNew) ReadInputs(inputs_, collector);
    const bool fresh = inputs_.empty() && !collector.SawInput();
    std::vector<BookletPuzzle> puzzles = fresh ? NewPuzzles() : collector.TakePuzzles();
    const std::int64_t count = std::ssize(puzzles);
    if (count == 0) {
      throw std::runtime_error(
          fmt::format("the input has no {}{}puzzle to print", level_, level_.empty() ? "" : " "));
    }
    if (count > largestBooklet) {
      throw std::runtime_error(
          fmt::format("a booklet has at most {} puzzles; take fewer with -n", largestBooklet));
    }

    const Booklet booklet(std::move(puzzles), look_);
    Write(booklet);
    if (ErrorIsTerminal()) {
      Complain(fmt::format("Wrote {} on {} to {}.", Counted(count, fresh ? "new puzzle" : "puzzle"),
                           Counted(booklet.PageCount(), "page"), output_));
    }
    return collector.Failed() ? Exit::BadInput : Exit::Done;
  }

 private:
  void CheckOutput() const {
    if (output_.empty()) throw UsageError("-o needs the name of a file");
    if (output_ == "-" && OutputIsTerminal()) throw UsageError("a PDF cannot go to a terminal");
    for (const std::string& input : inputs_) {
      if (AreOneFile(input, output_)) throw UsageError("-o names the input " + Quoted(input));
    }
  }

  /// The same puzzles as `generate` makes of this level and seed.
  std::vector<BookletPuzzle> NewPuzzles() const {
    const Wish wish{.level = ParseLevel(level_).value_or(Level::Medium)};
    const std::int64_t count = count_ > 0 ? count_ : look_.perPage;
    std::vector<BookletPuzzle> puzzles;
    Progress progress;
    OrderedPool pool(threads_, 1);
    for (std::int64_t index = 0; index < count; ++index) {
      pool.Submit(1, [&, index] {
        return [&, givens = Generate(wish, seed_ ^ Random::Mix(index))] {
          puzzles.push_back({{.givens = givens}, wish.level});
          progress.Update("Generating", std::ssize(puzzles), count);
        };
      });
    }
    pool.Drain();
    return puzzles;
  }

  void Write(const Booklet& booklet) const {
    Progress progress;
    const std::string pdf =
        booklet.Pdf([&](int pages) { progress.Update("Drawing", pages, booklet.PageCount()); });
    progress.Clear();
    if (output_ == "-") {
      Print(pdf);
    } else {
      store::WriteWholeFile(output_, pdf);
    }
  }

  std::vector<std::string> inputs_;
  std::string output_;
  std::int64_t count_ = 0;
  std::string level_;
  std::string perPage_ = "4";
  std::string paper_;
  BookletOptions look_;
  std::uint64_t seed_ = 0;
  int threads_ = 1;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuPrint() { return std::make_unique<PrintCommand>(); }

}  // namespace qd::cli
