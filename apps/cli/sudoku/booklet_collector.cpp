#include "cli/sudoku/booklet_collector.h"

#include <algorithm>

#include "cli/output.h"
#include "cli/sudoku/tally.h"
#include "common/translate.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/variant_coach/coach.h"

namespace qd::cli {
namespace {

using namespace sudoku;

/// Whatever the steps below extreme leave unsolved is extreme, so no supposition need be tried.
Level LevelOfVariant(const variants::Puzzle& puzzle) {
  const variants::Grading grading = variants::Grade(puzzle.rules, puzzle.givens, Level::Expert);
  return grading.solved ? grading.level : Level::Extreme;
}

}  // namespace

void BookletCollector::Take(const Record& record) {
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

void BookletCollector::Fail(const std::string& message) {
  progress_.Clear();
  Complain(message);
  failed_ = true;
}

}  // namespace qd::cli
