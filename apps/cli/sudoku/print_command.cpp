#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "cli/commands.h"
#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/sudoku/input.h"
#include "cli/sudoku/tally.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "store/files.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/print/booklet.h"
#include "sudoku/print/new_puzzles.h"
#include "sudoku/variant_coach/coach.h"
#include "sudoku/variant_generator/offers.h"

namespace qd::cli {
namespace {

using namespace sudoku;

constexpr int largestClass = 1000;
static_assert(largestClass * puzzlesPerPage.back() <= largestBooklet);

/// The levels of a list such as `hard,easy`, easiest first.
std::vector<Level> ParseLevels(std::string_view list) {
  std::vector<Level> levels;
  for (const std::string_view name : Split(list, ',')) {
    const std::optional<Level> level = ParseLevel(Lowercase(Trim(name)));
    if (!level) {
      throw UsageError(Tr("{option} takes {choices}, not {text}", Arg("option", "--levels"),
                          Arg("choices", OrList(NamesOf(allLevels, LevelName))),
                          Arg("text", Quoted(name))));
    }
    levels.push_back(*level);
  }
  std::sort(levels.begin(), levels.end());
  return levels;
}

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

/// Throws now what writing the file would throw after all the work.
void CheckWritable(const std::string& path) {
  const auto fail = [&path](int error) {
    throw std::system_error(error, std::generic_category(),
                            Tr("cannot write {file}", Arg("file", Printable(path))));
  };
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0) {
    if (S_ISDIR(status.st_mode)) fail(EISDIR);
    if (::access(path.c_str(), W_OK) == 0) return;
  } else if (errno != ENOENT) {
    fail(errno);
  }
  if (::access((std::filesystem::path(path).parent_path() / ".").c_str(), W_OK) != 0) fail(errno);
}

/// Whatever the steps below extreme leave unsolved is extreme, so no supposition need be tried.
Level LevelOfVariant(const variants::Puzzle& puzzle) {
  const variants::Grading grading = variants::Grade(puzzle.rules, puzzle.givens, Level::Expert);
  return grading.solved ? grading.level : Level::Extreme;
}

/// Takes puzzles from the input until it has enough, and grades them.
class Collector final : public InputListener {
 public:
  /// With no levels, it takes puzzles of any.
  Collector(std::int64_t most, std::vector<Level> levels)
      : most_(most), levels_(std::move(levels)) {}

  std::vector<BookletPuzzle> TakePuzzles() { return std::move(puzzles_); }
  bool Failed() const { return failed_; }
  /// Whether the input had anything in it, good or bad.
  bool SawInput() const { return seen_ > 0 || failed_; }

  /// Names the empty inputs. That waits, since it says nothing new if the whole command fails.
  void ReportEmpty() {
    for (const std::string& name : empty_) InputListener::Empty(name);
  }

  void Begin(const std::string& name) override { name_ = name; }
  void Empty(const std::string& name) override { empty_.push_back(name); }
  void Take(const Record& record) override {
    if (!WantsMore()) return;
    progress_.Update(Tr("Puzzles read"), ++seen_);
    if (!record.error.empty() && !record.IsVariant()) {
      return Fail(Located(name_, record.line, record.error));
    }
    const auto showSearch = [this](std::string_view what, std::int64_t count) {
      progress_.Update(what, count);
    };
    const std::int64_t count = TallyRecord(record, 2, false, showSearch).count;
    BookletPuzzle puzzle{record.position};
    if (record.IsVariant()) puzzle.variant = *record.variant;
    if (count == 1) {
      puzzle.level =
          puzzle.variant ? LevelOfVariant(*puzzle.variant) : LevelOf(record.position.givens);
    } else {
      Fail(Located(name_, record.line,
                   count == 0 ? Tr("the puzzle has no solution")
                              : Tr("the puzzle has more than one solution")));
    }
    if (levels_.empty() || std::count(levels_.begin(), levels_.end(), puzzle.level) != 0) {
      puzzles_.push_back(std::move(puzzle));
    }
  }
  void Fail(const std::string& message) override {
    progress_.Clear();
    Complain(message);
    failed_ = true;
  }
  bool WantsMore() const override { return std::ssize(puzzles_) < most_; }

 private:
  const std::int64_t most_;
  const std::vector<Level> levels_;
  std::vector<BookletPuzzle> puzzles_;
  std::vector<std::string> empty_;
  std::string name_;
  Progress progress_;
  std::int64_t seen_ = 0;
  bool failed_ = false;
};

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
    options.Choice(
        "--level", level_, NamesOf(allLevels, LevelName),
        Tr("The level of new puzzles (medium by default), or of those taken from INPUT"));
    options.Text("--levels", levelList_, "L,L...",
                 Tr("Several levels, which every page mixes alike"));
    options.Number("--size", size_, variants::minSize, variants::maxSize,
                   Tr("The number of rows of new puzzles (9 by default)"));
    options.Text("--rules", rules_, "R,R",
                 Tr("Variant rules of new puzzles, as listed by 'sudoku rules'"));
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
    Collector collector(count_ > 0 ? count_ : largestBooklet + 1, levels_);
    const bool asksForNew = NamesKind() || count_ > 0 || !levels_.empty() || !InputIsRedirected();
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
  bool NamesKind() const { return size_ != 0 || !rules_.empty(); }

  void SettleOptions() {
    if (NamesKind() && !inputs_.empty()) {
      throw UsageError(Tr("--size and --rules are for new puzzles; those of INPUT have their own"));
    }
    if (pupils_ > 0 && count_ > 0) throw UsageError(Tr("give either --pupils or -n, not both"));
    if (!level_.empty() && !levelList_.empty())
      throw UsageError(Tr("give either --level or --levels, not both"));
    look_.perPage = std::stoi(perPage_);
    look_.paper = paper_ == "letter" ? Paper::Letter : Paper::A4;
    if (!level_.empty()) levelList_ = level_;
    if (!levelList_.empty()) levels_ = ParseLevels(levelList_);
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
    if (output_.empty()) throw UsageError(Tr("-o needs the name of a file"));
    if (output_ == "-" && OutputIsTerminal()) throw UsageError(Tr("a PDF cannot go to a terminal"));
    for (const std::string& input : inputs_) {
      if (AreOneFile(input, output_))
        throw UsageError(Tr("-o names the input {file}", Arg("file", Quoted(input))));
    }
    if (output_ != "-") CheckWritable(output_);
  }

  std::vector<BookletPuzzle> Generated() const {
    PuzzleOrder order{.count = count_ > 0 ? static_cast<int>(count_) : look_.perPage,
                      .perPage = look_.perPage,
                      .seed = seed_,
                      .size = size_ != 0 ? static_cast<int>(size_) : 9,
                      .rules = variants::SplitRules(rules_)};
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
  std::int64_t size_ = 0;
  std::string rules_;
  std::string level_;
  std::string levelList_;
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
