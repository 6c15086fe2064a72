#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sudoku/grid/level.h"
#include "sudoku/grid/position.h"

namespace qd::sudoku {

/// The size of the sheets, which stand upright.
enum class Paper : std::uint8_t { A4, Letter };

/// How many puzzles a page can have.
inline constexpr std::array puzzlesPerPage = {1, 2, 4, 6};

/// The most puzzles in one booklet.
inline constexpr int largestBooklet = 10'000;

/// A puzzle to print, under its number, its position's title and its level.
struct BookletPuzzle {
  Position position;
  std::optional<Level> level;
};

/// How a booklet is to look.
struct BookletOptions {
  /// At the head of each page.
  std::string title = "Sudoku";
  Paper paper = Paper::A4;
  /// One of puzzlesPerPage.
  int perPage = 4;
  /// Whether pages of solutions follow the puzzles. They are computed here.
  bool solutions = false;
  /// Whether entries and notes are printed as well as givens.
  bool asPlayed = false;
};

/// A page as opaque pixels, 0xAARRGGBB, by rows from the top left: Qt's Format_ARGB32.
struct PageImage {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;
};

/// Pages of puzzles, for a PDF file or a printer. It needs no display.
class Booklet {
 public:
  /// Throws std::invalid_argument for no puzzles, too many, or a wrong number to a page.
  Booklet(std::vector<BookletPuzzle> puzzles, BookletOptions options);

  int PageCount() const;
  /// The bytes of a PDF file, for store::WriteWholeFile. `drawn` is told how many pages are done,
  /// and may throw to stop the work.
  std::string Pdf(const std::function<void(int pages)>& drawn = {}) const;
  /// A page, counted from 0, as large as fits in the middle of an image. Throws
  /// std::invalid_argument if there is no such page, or a side is not 1 to 20,000 pixels.
  PageImage Render(int page, int width, int height) const;

 private:
  std::vector<BookletPuzzle> puzzles_;
  BookletOptions options_;
};

}  // namespace qd::sudoku
