#include "sudoku/print/pages.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "sudoku/print/board.h"
#include "sudoku/solver/solver.h"

namespace qd::sudoku::print {
namespace {

constexpr double margin = 44;
/// The room inside the margins for the heading and for the page's number.
constexpr double headRoom = 44;
constexpr double footRoom = 20;
constexpr double gutter = 22;

/// The places of a page's boards, each with room above it for a caption.
class Slots {
 public:
  Slots(const Box& sheet, int perPage)
      : area_{margin, margin + headRoom, sheet.width - 2 * margin,
              sheet.height - 2 * margin - headRoom - footRoom},
        columns_(perPage <= 2   ? 1
                 : perPage <= 6 ? 2
                                : 3),
        rows_(perPage / columns_),
        captionSize_(perPage <= 2   ? 13
                     : perPage <= 6 ? 10.5
                                    : 8.5),
        side_(std::min((area_.width - gutter * (columns_ - 1)) / columns_,
                       (area_.height - (rows_ == 2 ? gutter : gutter * 0.6) * (rows_ - 1)) / rows_ -
                           CaptionRoom())) {}

  double CaptionSize() const { return captionSize_; }

  Box Square(int slot) const {
    const double spareWidth = area_.width - columns_ * side_;
    const double spareHeight = area_.height - rows_ * (side_ + CaptionRoom());
    const double across = columns_ == 1 ? 0 : std::min(spareWidth / (columns_ - 1), 2 * gutter);
    const double down = rows_ == 1 ? 0 : std::min(spareHeight / (rows_ - 1), 2.5 * gutter);
    // What is left goes to both sides alike, and more of it below than above.
    const double left = area_.x + (spareWidth - across * (columns_ - 1)) / 2;
    const double top = area_.y + (spareHeight - down * (rows_ - 1)) * 0.35 + CaptionRoom();
    const int row = slot / columns_;
    return {left + slot % columns_ * (side_ + across), top + row * (side_ + CaptionRoom() + down),
            side_, side_};
  }

 private:
  double CaptionRoom() const { return captionSize_ * 1.7; }

  Box area_;
  int columns_;
  int rows_;
  double captionSize_;
  double side_;
};

/// Draws a level as its name and a row of rising bars, ending at `right`. Returns its left end.
double DrawLevel(Canvas& canvas, Level level, double right, double middle, double size) {
  const double step = size * 0.36;
  double x = right - step * allLevels.size() + step * 0.3;
  for (const Level bar : allLevels) {
    const int index = static_cast<int>(bar);
    const double height = size * (0.3 + 0.1 * index);
    canvas.Fill({x + step * index, middle + size * 0.36 - height, step * 0.7, height},
                bar <= level ? pen : 0xd5d9e2, step * 0.2);
  }
  std::string name(LevelName(level));
  name[0] = static_cast<char>(std::toupper(name[0]));
  const Style style{size * 0.9, Weight::Regular, muted, Align::Right};
  x -= size * 0.5;
  canvas.Text(name, x, middle + size * 0.035, style);
  return x - canvas.WidthOf(name, style) - size;
}

void DrawCaption(Canvas& canvas, const Box& square, double size, int number, std::string_view title,
                 std::optional<Level> level) {
  const double middle = square.y - size;
  const double right =
      level ? DrawLevel(canvas, *level, square.Right(), middle, size) : square.Right();
  const std::string label = std::to_string(number);
  const Style labelStyle{size, Weight::Bold, pen};
  canvas.Text(label, square.x, middle, labelStyle);
  const double left = square.x + canvas.WidthOf(label, labelStyle) + size * 0.6;
  const Style style{size, Weight::Medium, ink};
  canvas.Text(canvas.Fitted(title, style, right - left), left, middle, style);
}

/// The puzzle with its solution as entries; or else untouched, with the reason as its title.
Position Solved(const Position& puzzle) {
  Position shown{.givens = puzzle.givens, .title = puzzle.title};
  const Answer answer = Solve(puzzle.givens);
  if (answer.count != Solutions::One) {
    shown.title = answer.count == Solutions::None ? "No solution" : "More than one solution";
    return shown;
  }
  shown.SetValues(answer.solution);
  return shown;
}

int PagesFor(int count, int perPage) { return (count + perPage - 1) / perPage; }

}  // namespace

Box Pages::Sheet() const {
  return options_.paper == Paper::A4 ? Box{0, 0, 595.276, 841.89} : Box{0, 0, 612, 792};
}

int Pages::Count() const {
  return FirstOfSolutions() +
         (options_.solutions ? PagesFor(PuzzleCount(), SolutionsPerPage()) : 0);
}

int Pages::FirstOfSolutions() const { return PagesFor(PuzzleCount(), options_.perPage); }

int Pages::SolutionsPerPage() const { return PuzzleCount() <= 4 ? 4 : PuzzleCount() <= 6 ? 6 : 12; }

void Pages::Draw(Canvas& canvas, int page) const {
  const bool solutions = page >= FirstOfSolutions();
  const int perPage = solutions ? SolutionsPerPage() : options_.perPage;
  const int first = (solutions ? page - FirstOfSolutions() : page) * perPage;
  const int end = std::min(first + perPage, PuzzleCount());
  DrawMargins(canvas, page, first + 1, end);

  const Slots slots(Sheet(), perPage);
  for (int index = first; index < end; ++index) {
    const auto& [position, level] = puzzles_[index];
    const Position shown = solutions ? Solved(position)
                           : options_.asPlayed
                               ? position
                               : Position{position.givens, {}, {}, {}, position.title};
    const Box square = slots.Square(index - first);
    DrawCaption(canvas, square, slots.CaptionSize(), index + 1, shown.title,
                solutions ? std::nullopt : level);
    DrawBoard(canvas, square, shown);
  }
  canvas.Check();
}

void Pages::DrawMargins(Canvas& canvas, int page, int first, int last) const {
  const Box sheet = Sheet();
  const double right = sheet.width - margin;
  const std::string_view noun = page >= FirstOfSolutions() ? "Solution" : "Puzzle";
  const std::string contents = first == last ? fmt::format("{} {}", noun, first)
                                             : fmt::format("{}s {}–{}", noun, first, last);
  const Style contentsStyle{10.5, Weight::Regular, muted, Align::Right};
  const Style titleStyle{20, Weight::Bold, ink};
  const double titleRoom = right - margin - canvas.WidthOf(contents, contentsStyle) - gutter;
  canvas.Text(canvas.Fitted(options_.title, titleStyle, titleRoom), margin, margin + 8, titleStyle);
  canvas.Text(contents, right, margin + 11.5, contentsStyle);
  canvas.Fill({margin, margin + 26, right - margin, 0.5}, hairline);
  canvas.Fill({margin, margin + 25, 36, 2.5}, pen, 1.25);

  const double foot = sheet.height - margin + 2;
  canvas.Text("Quadrille", margin, foot, {8, Weight::Medium, muted});
  canvas.Text(fmt::format("Page {} of {}", page + 1, Count()), right, foot,
              {8, Weight::Regular, muted, Align::Right});
}

}  // namespace qd::sudoku::print
