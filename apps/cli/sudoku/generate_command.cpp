#include <algorithm>

#include "cli/commands.h"
#include "cli/display.h"
#include "cli/ordered_pool.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/sudoku/batch.h"
#include "cli/sudoku/kind_options.h"
#include "common/translate.h"
#include "sudoku/generator/generator.h"
#include "sudoku/generator/graded.h"
#include "sudoku/generator/route.h"
#include "sudoku/variant_formats/formats.h"
#include "sudoku/variant_generator/generator.h"

namespace qd::cli {
namespace {

using namespace sudoku;

constexpr std::int64_t mostPuzzles = 1'000'000'000;
constexpr std::int64_t mostPuzzlesInJob = 768;

void WarnIfNotNeeded(const Grid& puzzle, std::string_view name) {
  const Technique& technique = *FindTechnique(name);
  if (Route(puzzle, Level::Extreme).Show(technique, Fit::Next).fit >= Fit::Next) return;
  Complain("quadrille: " +
           Tr("{technique} has a step on the way, but an easier technique has one there too",
              Arg("technique", technique.name)));
}

class GenerateCommand : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Make puzzles that have exactly one solution"),
                     "quadrille sudoku generate -n 10 --level hard");
    options.Number("-n,--count", count_, 0, mostPuzzles, Tr("How many (default: 1)"));
    options.Choice("--level", level_, NamesOf(allLevels, LevelName),
                   Tr("The level that they rate at"));
    kind_.Declare(options);
    options.Text("--technique", technique_, "T",
                 Tr("A technique that they call for, as listed by 'sudoku techniques'"));
    options.Choice("--symmetry", symmetry_, NamesOf(allSymmetries, SymmetryName),
                   Tr("The pattern of the givens; rotational, or none with --minimal"));
    options.Flag("--minimal", minimal_,
                 Tr("Leave no given, or symmetric group of them, that could go"));
    options.Seed(seed_);
    options.Threads(threads_);
    options.Json(json_);
  }

  Exit Run() override {
    const variants::Wish wish = kind_.WishAt(ParseLevel(level_));
    if (wish.size == 9 && std::ranges::count(wish.rules, "classic") == std::ssize(wish.rules)) {
      PrintClassic();
    } else {
      PrintVariants(wish);
    }
    return Exit::Done;
  }

 private:
  /// Mix(0) is 0, so the first puzzle is the one that a game with this seed starts on.
  std::uint64_t SeedOf(std::int64_t index) const { return seed_ ^ Random::Mix(index); }

  /// Prints the puzzles in order. `make` gives the text of `size` of them from `first` on; it is
  /// called from several threads at once, and how they are divided varies between runs.
  void PrintAll(
      const std::function<std::string(std::int64_t first, std::int64_t size)>& make) const {
    CheckVectorPath();
    Display display(Tr("Generating"));
    OrderedPool pool(threads_, mostPuzzlesInJob);
    for (std::int64_t first = 0; first < count_;) {
      const std::int64_t size = std::min(pool.JobSize(), count_ - first);
      pool.Submit(size, [&, first, size] {
        return [&, text = make(first, size), done = first + size] {
          display.Show(text, done, count_);
        };
      });
      first += size;
    }
    pool.Drain();
  }

  void PrintVariants(const variants::Wish& wish) const {
    if (!technique_.empty() || !symmetry_.empty() || minimal_) {
      throw UsageError(
          Tr("--technique, --symmetry and --minimal are only for classic 9x9 puzzles"));
    }
    if (const auto reason = variants::WhyImpossible(wish)) throw UsageError(*reason);
    PrintAll([&](std::int64_t first, std::int64_t size) {
      std::string text;
      for (std::int64_t index = first; index < first + size; ++index) {
        text += variants::WriteFpuzzles(variants::Generate(wish, SeedOf(index)));
      }
      return text;
    });
  }

  void PrintClassic() const {
    const Symmetry usual = minimal_ ? Symmetry::None : Symmetry::Rotational;
    const Wish wish{ParseLevel(level_), technique_, ParseSymmetry(symmetry_).value_or(usual),
                    minimal_};
    if (const auto reason = WhyImpossible(wish)) throw UsageError(*reason);
    const bool isGraded = wish.level || !wish.technique.empty();
    PrintAll([&](std::int64_t first, std::int64_t size) {
      return Lines(isGraded ? Graded(wish, first, size) : Ungraded(wish, first, size));
    });
  }

  std::vector<Grid> Ungraded(const Wish& wish, std::int64_t first, std::int64_t size) const {
    std::vector<Random> randoms;
    for (std::int64_t index = first; index < first + size; ++index) {
      randoms.push_back(Random::Stream(seed_, index));
    }
    return MakePuzzles(randoms, wish.symmetry, wish.minimal ? 0 : ordinaryGivens);
  }

  std::vector<Grid> Graded(const Wish& wish, std::int64_t first, std::int64_t size) const {
    Progress progress;
    // Until the first puzzle is there, the bar for them all has nothing to show.
    const auto show = [&](std::int64_t tried) {
      if (first == 0) progress.Update(Tr("Puzzles tried"), tried);
    };
    std::vector<Grid> puzzles;
    for (std::int64_t index = first; index < first + size; ++index) {
      puzzles.push_back(Generate(wish, SeedOf(index), {}, show));
    }
    progress.Clear();
    if (first == 0 && !wish.technique.empty()) WarnIfNotNeeded(puzzles.at(0), wish.technique);
    return puzzles;
  }

  std::string Lines(const std::vector<Grid>& puzzles) const {
    std::string text;
    for (const Grid& puzzle : puzzles) {
      text += json_ ? R"({"puzzle":")" + puzzle.ToLine() + "\"}" : puzzle.ToLine();
      text += '\n';
    }
    return text;
  }

  std::int64_t count_ = 1;
  std::string level_;
  KindOptions kind_;
  std::string technique_;
  std::string symmetry_;
  bool minimal_ = false;
  std::uint64_t seed_ = 0;
  int threads_ = 1;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuGenerate() { return std::make_unique<GenerateCommand>(); }

}  // namespace qd::cli
