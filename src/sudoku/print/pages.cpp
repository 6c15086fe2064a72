#include "sudoku/print/pages.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "common/translate.h"
#include "sudoku/formats/title.h"
#include "sudoku/formats/variant_record.h"
#include "sudoku/print/page_parts.h"
#include "sudoku/print/rule_card.h"
#include "sudoku/print/slots.h"
#include "sudoku/solver/solver.h"
#include "sudoku/variant_solver/solver.h"

namespace qd::sudoku::print {
namespace {

using scene::Rect;
using scene::Scene;

constexpr double pageMargin = 44;
/// The most that the words of rules may take of a page with several puzzles, and with one.
constexpr double tallestSharedCard = 250;
constexpr double tallestCard = 400;

int PagesFor(int count, int perPage) { return (count + perPage - 1) / perPage; }

std::string PuzzleRange(int first, int last) {
  if (first == last) return Tr("Puzzle {number}", Arg("number", first));
  return Tr("Puzzles {first}–{last}", Arg("first", first), Arg("last", last));
}

std::string SolutionRange(int first, int last) {
  if (first == last) return Tr("Solution {number}", Arg("number", first));
  return Tr("Solutions {first}–{last}", Arg("first", first), Arg("last", last));
}

bool HasVariant(std::span<const BookletPuzzle> puzzles) {
  return std::ranges::any_of(puzzles,
                             [](const BookletPuzzle& one) { return one.variant.has_value(); });
}

/// A puzzle of any kind, without what has been played unless that is asked for.
variants::Puzzle Shown(const BookletPuzzle& puzzle, bool asPlayed) {
  variants::Puzzle shown = puzzle.variant ? *puzzle.variant : AsVariant(puzzle.position);
  if (asPlayed) return shown;
  std::ranges::fill(shown.entries, 0);
  std::ranges::fill(shown.notes, 0);
  return shown;
}

std::string TitleOf(const BookletPuzzle& puzzle) {
  if (!puzzle.variant) return puzzle.position.title;
  const variants::Puzzle& variant = *puzzle.variant;
  return formats::CleanTitle(
      variant.title.empty() || variant.author.empty()
          ? variant.title + variant.author
          : Tr("{title}, by {author}", Arg("title", variant.title), Arg("author", variant.author)));
}

variants::Tally SolveAny(const BookletPuzzle& puzzle, CancelToken cancel) {
  if (puzzle.variant) {
    return variants::Solve(puzzle.variant->rules, puzzle.variant->Candidates(), {.cancel = cancel});
  }
  const auto [count, solution] = Solve(puzzle.position.givens);
  if (count != Solutions::One) return {count == Solutions::None ? 0 : 2};
  return {1, {solution.Digits().begin(), solution.Digits().end()}};
}

}  // namespace

Pages::Pages(std::span<const BookletPuzzle> puzzles, const BookletOptions& options)
    : puzzles_(puzzles), options_(options) {
  if (puzzles.empty() || std::ssize(puzzles) > largestBooklet) {
    throw std::invalid_argument(
        fmt::format("a booklet has 1 to {} puzzles, not {}", largestBooklet, puzzles.size()));
  }
  if (std::count(puzzlesPerPage.begin(), puzzlesPerPage.end(), options.perPage) == 0) {
    throw std::invalid_argument(
        fmt::format("a page has 1, 2, 4 or 6 puzzles, not {}", options.perPage));
  }
  while (starts_.back() < PuzzleCount()) starts_.push_back(EndOfPage(starts_.back()));
}

scene::Page Pages::BlankPage() const {
  return options_.paper == Paper::A4 ? scene::Page{595.276, 841.89} : scene::Page{612, 792};
}

int Pages::EndOfPage(int first) const {
  const double width = BlankPage().width - 2 * pageMargin;
  int count = std::min(options_.perPage, PuzzleCount() - first);
  for (; count > 1; --count) {
    const auto puzzles = puzzles_.subspan(first, count);
    if (!HasVariant(puzzles)) break;
    if (RuleCard(puzzles, FirstNumber(first), width).Height() <= tallestSharedCard) break;
  }
  return first + count;
}

int Pages::SolutionPages() const {
  return options_.solutions ? PagesFor(PuzzleCount(), SolutionsPerPage()) : 0;
}

int Pages::SolutionsPerPage() const { return PuzzleCount() <= 4 ? 4 : PuzzleCount() <= 6 ? 6 : 12; }

Rect Pages::DrawNumber(scene::Page& sheet, int page) const {
  // A pupil holds one sheet, and has no use for the number of pages.
  const std::string number =
      page < PuzzlePages() && options_.worksheet
          ? ""
          : Tr("Page {page} of {pages}", Arg("page", page + 1), Arg("pages", Count()));
  return DrawFoot(sheet.scene, Rect{0, 0, sheet.width, sheet.height}.Inset(pageMargin), number);
}

scene::Page Pages::DrawPuzzlePage(int page) const {
  scene::Page sheet = BlankPage();
  DrawPuzzles(sheet.scene, DrawNumber(sheet, page), page);
  return sheet;
}

scene::Page Pages::Draw(int page, CancelToken cancel) const {
  if (page < PuzzlePages()) return DrawPuzzlePage(page);
  scene::Page sheet = BlankPage();
  DrawSolutions(sheet.scene, DrawNumber(sheet, page), page - PuzzlePages(), cancel);
  return sheet;
}

void Pages::DrawPuzzles(Scene& scene, Rect area, int page) const {
  const int first = starts_[page];
  const int end = starts_[page + 1];
  const auto puzzles = puzzles_.subspan(first, end - first);
  if (options_.worksheet) {
    area = DrawHead(scene, area, options_.title, Tr("Sheet {number}", Arg("number", page + 1)));
    area = DrawNameAndDate(scene, area);
  } else {
    area = DrawHead(scene, area, options_.title, PuzzleRange(first + 1, end));
  }
  int slotCount = options_.perPage;
  if (HasVariant(puzzles)) {
    area = RuleCard::Within(puzzles, FirstNumber(first), area.width, tallestSharedCard)
               .Draw(scene, area, tallestCard);
    slotCount = *std::ranges::lower_bound(puzzlesPerPage, end - first);
  } else if (options_.worksheet) {
    area = DrawRules(scene, area);
  }
  const Slots slots(area, slotCount, HasVariant(puzzles));
  for (int slot = 0; const BookletPuzzle& puzzle : puzzles) {
    const Rect square = slots.Square(slot);
    DrawCaption(scene, square, slots.CaptionSize(),
                {FirstNumber(first) + slot++, TitleOf(puzzle), puzzle.level});
    DrawPuzzle(scene, square, Shown(puzzle, options_.asPlayed));
  }
}

void Pages::DrawSolutions(Scene& scene, Rect area, int page, CancelToken cancel) const {
  const int first = page * SolutionsPerPage();
  const int end = std::min(first + SolutionsPerPage(), PuzzleCount());
  area = DrawHead(scene, area, options_.title,
                  options_.worksheet ? Tr("Solutions") : SolutionRange(first + 1, end));
  const Slots slots(area, SolutionsPerPage());
  for (int index = first; index < end; ++index) {
    DrawSolution(scene, slots.Square(index - first), slots.CaptionSize(), index, cancel);
  }
}

void Pages::DrawSolution(Scene& scene, const Rect& square, double captionSize, int index,
                         CancelToken cancel) const {
  const variants::Tally answer = SolveAny(puzzles_[index], cancel);
  variants::Puzzle shown = Shown(puzzles_[index], false);
  Caption caption{index + 1, TitleOf(puzzles_[index])};
  if (answer.count == 1) {
    shown.entries = answer.solution;
  } else {
    caption.title = answer.count == 0 ? Tr("No solution") : Tr("More than one solution");
  }
  if (options_.worksheet) {
    const auto sheet = std::ranges::upper_bound(starts_, index) - starts_.begin();
    const int number = index - starts_[sheet - 1] + 1;
    const char* sentence = answer.count == 1 ? Msg("Sheet {sheet}, puzzle {number}")
                                             : Msg("Sheet {sheet}, puzzle {number} is faulty");
    caption = {.title = Tr(sentence, Arg("sheet", sheet), Arg("number", number))};
  }
  DrawCaption(scene, square, captionSize, caption);
  DrawPuzzle(scene, square, shown);
}

}  // namespace qd::sudoku::print
