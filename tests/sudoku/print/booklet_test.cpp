#include "sudoku/print/booklet.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace qd::sudoku {
namespace {

constexpr std::uint32_t white = 0xffffffff;

const Position puzzle{.givens = Grid::FromLine("...2.4.18.6...13.2....5.97....9..235........."
                                               "734..2....56.7....4.36...9.92.8.3...")};

Booklet Of(const Position& position, const BookletOptions& options = {}, int count = 1) {
  return {std::vector(count, BookletPuzzle{position, Level::Hard}), options};
}

std::vector<std::uint32_t> Pixels(const Booklet& booklet, int page = 0) {
  return booklet.Render(page, 420, 594).pixels;
}

std::ptrdiff_t Ink(const std::vector<std::uint32_t>& pixels) {
  return std::ssize(pixels) - std::count(pixels.begin(), pixels.end(), white);
}

TEST(Booklet, CountsItsPages) {
  EXPECT_EQ(Of(puzzle, {.perPage = 1}, 3).PageCount(), 3);
  EXPECT_EQ(Of(puzzle, {.perPage = 2}, 3).PageCount(), 2);
  EXPECT_EQ(Of(puzzle, {.perPage = 4, .solutions = true}, 4).PageCount(), 2);
  EXPECT_EQ(Of(puzzle, {.perPage = 6, .solutions = true}, 13).PageCount(), 5);
}

TEST(Booklet, RefusesWhatItCannotPrint) {
  EXPECT_THROW(Of(puzzle, {}, 0), std::invalid_argument);
  EXPECT_THROW(Of(puzzle, {}, largestBooklet + 1), std::invalid_argument);
  EXPECT_THROW(Of(puzzle, {.perPage = 3}), std::invalid_argument);
  EXPECT_THROW(Of(puzzle).Render(1, 10, 10), std::invalid_argument);
  EXPECT_THROW(Of(puzzle).Render(0, 0, 10), std::invalid_argument);
}

TEST(Booklet, MakesAPdfOfEitherPaperAndReportsEachPage) {
  std::vector<int> reported;
  const std::string a4 = Of(puzzle, {}, 5).Pdf([&](int pages) { reported.push_back(pages); });
  EXPECT_EQ(reported, (std::vector{1, 2}));
  EXPECT_TRUE(a4.starts_with("%PDF-"));
  EXPECT_TRUE(a4.ends_with("%%EOF\n"));
  EXPECT_THROW(Of(puzzle).Pdf([](int) { throw std::range_error("stop"); }), std::range_error);
  EXPECT_NE(Pixels(Of(puzzle, {.paper = Paper::Letter})), Pixels(Of(puzzle)));
}

TEST(Booklet, KeepsEveryLayoutInsideThePrintersMargins) {
  Position titled = puzzle;
  titled.title = std::string(200, 'W');
  for (const Paper paper : {Paper::A4, Paper::Letter}) {
    for (const int perPage : puzzlesPerPage) {
      const Booklet booklet = Of(titled, {titled.title, paper, perPage, true}, 12);
      for (const int page : {0, booklet.PageCount() - 1}) {
        const int width = paper == Paper::A4 ? 210 : 216;
        const int height = paper == Paper::A4 ? 297 : 279;
        const PageImage image = booklet.Render(page, width, height);
        for (int at = 0; at < width * height; ++at) {
          const int millimetres =
              std::min({at % width, width - 1 - at % width, at / width, height - 1 - at / width});
          ASSERT_TRUE(millimetres >= 12 || image.pixels[at] == white) << perPage << ' ' << page;
        }
        EXPECT_GT(Ink(image.pixels), 3000);
      }
    }
  }
}

TEST(Booklet, ShowsEntriesAndNotesOnlyWhenAsked) {
  Position entered = puzzle;
  entered.entries.Set(Cell(0), 3);
  Position noted = puzzle;
  noted.notes = puzzle.givens.Candidates();
  const auto plain = Pixels(Of(puzzle));
  for (const Position& position : {entered, noted}) {
    EXPECT_EQ(Pixels(Of(position)), plain);
    EXPECT_GT(Ink(Pixels(Of(position, {.asPlayed = true}))), Ink(plain));
  }
}

TEST(Booklet, PrintsOnlyASolutionThatItFoundToBeTheOnlyOne) {
  Position misled = puzzle;
  misled.solution = Grid::FromLine(std::string(cellCount, '1'));
  const auto solved = Pixels(Of(puzzle, {.solutions = true}), 1);
  EXPECT_EQ(Pixels(Of(misled, {.solutions = true}), 1), solved);
  EXPECT_GT(Ink(solved), Ink(Pixels(Of(puzzle))));
  EXPECT_LT(Ink(Pixels(Of({}, {.solutions = true}), 1)), Ink(Pixels(Of(puzzle))));
}

// No Chinese here: cairo 1.16 leaks a little when it embeds such a font, and sanitizers say so.
TEST(Booklet, SetsAnyTitle) {
  for (const char* title : {"Судоку Սուդոկու 😀", "\xff\xfe\x1b\n", "\uffff\ufdd0", "(a) \\ <b>"}) {
    Position titled = puzzle;
    titled.title = title;
    EXPECT_TRUE(Of(titled, {.title = title}).Pdf().ends_with("%%EOF\n")) << title;
    EXPECT_GT(Ink(Pixels(Of(titled))), Ink(Pixels(Of(puzzle)))) << title;
  }
}

}  // namespace
}  // namespace qd::sudoku
