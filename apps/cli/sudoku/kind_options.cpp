#include "cli/sudoku/kind_options.h"

#include "common/translate.h"
#include "sudoku/rules/digits.h"

namespace qd::cli {

void KindOptions::Declare(Options& options) {
  options.Number("--size", size_, sudoku::variants::minSize, sudoku::variants::maxSize,
                 Tr("The number of rows of new puzzles (9 by default)"));
  options.Text("--rules", rules_, "R,R",
               Tr("Variant rules of new puzzles, as listed by 'sudoku rules'"));
}

sudoku::variants::Wish KindOptions::WishAt(std::optional<sudoku::Level> level) const {
  sudoku::variants::Wish wish{.rules = sudoku::variants::SplitRules(rules_), .level = level};
  if (size_ != 0) wish.size = static_cast<int>(size_);
  return wish;
}

}  // namespace qd::cli
