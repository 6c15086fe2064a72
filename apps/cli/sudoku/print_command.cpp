#include <algorithm>

#include "cli/commands.h"
#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "cli/paths.h"
#include "cli/progress.h"
#include "cli/sudoku/booklet_collector.h"
#include "cli/sudoku/input.h"
#include "cli/sudoku/kind_options.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "store/files.h"
#include "sudoku/print/booklet.h"
#include "sudoku/print/new_puzzles.h"

namespace qd::cli {
namespace {

using namespace sudoku;

constexpr int largestClass = 1000;
static_assert(largestClass * puzzlesPerPage.back() <= largestBooklet);

class PrintCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Make a PDF booklet of the puzzles given, or of new ones"),
                     "quadrille sudoku print -o weekend.pdf -n 12 --level hard --solutions");
    DeclareInputs(options, inputs_);
    options.Text("-o,--output", output_, "FILE", Tr("The PDF file to write, or - for stdout"));
    options.Require();
    options.Number("-n,--count", count_, 1, largestBooklet,
                   Tr("How many puzzles; by default all of INPUT, or one page of new ones"));
    options.Choices(
        "--level", levelNames_, NamesOf(allLevels, LevelName),
        Tr("The levels of new puzzles (medium by default), or of those taken from INPUT"));
    kind_.Declare(options);
    options.Choice("--per-page", perPage_,
                   NamesOf(puzzlesPerPage, [](int count) { return std::to_string(count); }),
                   Tr("Puzzles to a page (4 by default)"));
    options.Flag("--solutions", look_.solutions, Tr("Add pages of solutions"));
    options.Choice("--paper", paper_, {"a4", "letter"}, Tr("The paper (a4 by default)"));
    options.Text("--title", look_.title, "TEXT", Tr("The heading of each page"));
    options.Flag("--as-played", look_.asPlayed, Tr("Print the entries and notes that INPUT has"));
    options.Flag(
        "--worksheet", look_.worksheet,
        Tr("Put the rules and lines for name and date on each page, and mix easier levels"));
    options.Number("--pupils", pupils_, 1, largestClass, Tr("Make this many different worksheets"));
    options.Seed(seed_);
    options.Threads(threads_);
  }

  Exit Run() override {
    SettleOptions();
    CheckOutput();
    BookletCollector collector(count_ > 0 ? count_ : largestBooklet + 1, levels_);
    const bool asksForNew = kind_.Given() || count_ > 0 || !levels_.empty() || !InputIsRedirected();
    if (!inputs_.empty() || !asksForNew) ReadInputs(inputs_, collector);
    const bool fresh = inputs_.empty() && !collector.SawInput();
    const std::vector<BookletPuzzle> puzzles = fresh ? Generated() : collector.TakePuzzles();
    CheckCount(std::ssize(puzzles));
    collector.ReportEmpty();

    Write(puzzles);
    if (ErrorIsTerminal()) Report(std::ssize(puzzles), fresh, BookletPageCount(puzzles, look_));
    return collector.Failed() ? Exit::BadInput : Exit::Done;
  }

 private:
  void SettleOptions() {
    if (kind_.Given() && !inputs_.empty()) {
      throw UsageError(Tr("--size and --rules are for new puzzles; those of INPUT have their own"));
    }
    if (pupils_ > 0 && count_ > 0) throw UsageError(Tr("give either --pupils or -n, not both"));
    look_.perPage = std::stoi(perPage_);
    look_.paper = paper_ == "letter" ? Paper::Letter : Paper::A4;
    for (const Level level : allLevels) {
      const auto times = std::count(levelNames_.begin(), levelNames_.end(), LevelName(level));
      levels_.insert(levels_.end(), times, level);
    }
    if (pupils_ > 0) {
      look_.worksheet = true;
      count_ = pupils_ * look_.perPage;
    }
  }

  void Report(std::int64_t puzzles, bool fresh, std::int64_t pages) const {
    const std::string content = fresh
                                    ? TrPlural("{count} new puzzle", "{count} new puzzles", puzzles)
                                    : TrPlural("{count} puzzle", "{count} puzzles", puzzles);
    Complain(TrPlural("Wrote {puzzles} on {count} page to {file}.",
                      "Wrote {puzzles} on {count} pages to {file}.", pages, Arg("puzzles", content),
                      Arg("file", output_)));
  }

  void CheckCount(std::int64_t count) const {
    if (count == 0) {
      if (levels_.empty()) throw std::runtime_error(Tr("the input has no puzzle to print"));
      // Translators: {levels} are as they were typed, such as "easy or hard".
      throw std::runtime_error(Tr("the input has no {levels} puzzle to print",
                                  Arg("levels", OrList(NamesOf(levels_, LevelName)))));
    }
    if (count > largestBooklet) {
      throw std::runtime_error(Tr("a booklet has at most {most} puzzles; take fewer with -n",
                                  Arg("most", largestBooklet)));
    }
    if (pupils_ > 0 && count < count_) {
      throw std::runtime_error(
          TrPlural("--pupils {pupils} needs {count} puzzle, and the input gives only {given}",
                   "--pupils {pupils} needs {count} puzzles, and the input gives only {given}",
                   count_, Arg("pupils", pupils_), Arg("given", count)));
    }
  }

  void CheckOutput() const {
    if (output_ == "-" && OutputIsTerminal()) throw UsageError(Tr("a PDF cannot go to a terminal"));
    for (const std::string& input : inputs_) {
      if (AreOneFile(input, output_))
        throw UsageError(Tr("-o names the input {file}", Arg("file", Quoted(input))));
    }
    if (output_ != "-") CheckWritable(output_);
  }

  std::vector<BookletPuzzle> Generated() const {
    const variants::Wish kind = kind_.WishAt({});
    PuzzleOrder order{.count = count_ > 0 ? static_cast<int>(count_) : look_.perPage,
                      .perPage = look_.perPage,
                      .seed = seed_,
                      .size = kind.size,
                      .rules = kind.rules};
    order.levels = levels_.empty() ? order.UsualLevels(look_.worksheet) : levels_;
    if (const auto reason = order.WhyImpossible()) throw UsageError(*reason);
    std::vector<BookletPuzzle> puzzles;
    Progress progress;
    OrderedPool pool(threads_, 1);
    for (int index = 0; index < order.count; ++index) {
      pool.Submit(1, [&, index] {
        return [&, puzzle = NewPuzzle(order, index)] {
          puzzles.push_back(puzzle);
          progress.Update(Tr("Generating"), std::ssize(puzzles), order.count);
        };
      });
    }
    pool.Drain();
    return puzzles;
  }

  void Write(const std::vector<BookletPuzzle>& puzzles) const {
    Progress progress;
    const std::string pdf = BookletPdf(
        puzzles, look_, [&](int done, int total) { progress.Update(Tr("Drawing"), done, total); });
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
  std::int64_t pupils_ = 0;
  KindOptions kind_;
  std::vector<std::string> levelNames_;
  /// Easiest first.
  std::vector<Level> levels_;
  std::string perPage_ = "4";
  std::string paper_;
  BookletOptions look_{.title = Tr("Sudoku")};
  std::uint64_t seed_ = 0;
  int threads_ = 1;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuPrint() { return std::make_unique<PrintCommand>(); }

}  // namespace qd::cli
