#include "sudoku/print/booklet.h"

#include <cairo-pdf.h>
#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "sudoku/print/loader.h"
#include "sudoku/print/pages.h"

namespace qd::sudoku {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

constexpr int longestSide = 20'000;
/// The most of a title, in points at the default size, that goes into the file's properties.
constexpr double longestProperty = 1000;

cairo_status_t AppendBytes(void* text, const unsigned char* bytes, unsigned size) noexcept {
  try {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

}  // namespace

Booklet::Booklet(std::vector<BookletPuzzle> puzzles, BookletOptions options)
    : puzzles_(std::move(puzzles)), options_(std::move(options)) {
  if (puzzles_.empty() || std::ssize(puzzles_) > largestBooklet) {
    throw std::invalid_argument(
        fmt::format("a booklet has 1 to {} puzzles, not {}", largestBooklet, puzzles_.size()));
  }
  if (std::count(puzzlesPerPage.begin(), puzzlesPerPage.end(), options_.perPage) == 0) {
    throw std::invalid_argument(
        fmt::format("a page has 1, 2, 4 or 6 puzzles, not {}", options_.perPage));
  }
}

int Booklet::PageCount() const { return print::Pages(puzzles_, options_).Count(); }

std::string Booklet::Pdf(const std::function<void(int pages)>& drawn) const {
  const print::Pages pages(puzzles_, options_);
  const print::Box sheet = pages.Sheet();
  std::string bytes;
  const Surface surface(
      LOADED(cairo_pdf_surface_create_for_stream)(AppendBytes, &bytes, sheet.width, sheet.height),
      LOADED(cairo_surface_destroy));
  print::Canvas canvas(surface.get());
  LOADED(cairo_pdf_surface_set_metadata)(
      surface.get(), CAIRO_PDF_METADATA_TITLE,
      canvas.Fitted(options_.title, {}, longestProperty).c_str());
  LOADED(cairo_pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Quadrille");
  for (int page = 0; page < pages.Count(); ++page) {
    pages.Draw(canvas, page);
    LOADED(cairo_surface_show_page)(surface.get());
    if (drawn) drawn(page + 1);
  }
  LOADED(cairo_surface_finish)(surface.get());
  if (const cairo_status_t status = LOADED(cairo_surface_status)(surface.get())) {
    throw std::runtime_error(std::string("cannot make the PDF: ") +
                             LOADED(cairo_status_to_string)(status));
  }
  return bytes;
}

PageImage Booklet::Render(int page, int width, int height) const {
  const print::Pages pages(puzzles_, options_);
  if (page < 0 || page >= pages.Count()) {
    throw std::invalid_argument(fmt::format("the booklet has no page {}", page + 1));
  }
  if (std::min(width, height) < 1 || std::max(width, height) > longestSide) {
    throw std::invalid_argument(fmt::format("a page cannot be {} by {} pixels", width, height));
  }
  constexpr std::uint32_t white = 0xffffffff;
  PageImage image{width, height, std::vector(static_cast<std::size_t>(width) * height, white)};
  const Surface surface(LOADED(cairo_image_surface_create_for_data)(
                            reinterpret_cast<unsigned char*>(image.pixels.data()),
                            CAIRO_FORMAT_ARGB32, width, height, width * 4),
                        LOADED(cairo_surface_destroy));
  const print::Box sheet = pages.Sheet();
  const double scale = std::min(width / sheet.width, height / sheet.height);
  print::Canvas canvas(surface.get());
  canvas.Place((width - sheet.width * scale) / 2, (height - sheet.height * scale) / 2, scale);
  pages.Draw(canvas, page);
  LOADED(cairo_surface_flush)(surface.get());
  return image;
}

}  // namespace qd::sudoku
