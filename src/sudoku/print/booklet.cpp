#include "sudoku/print/booklet.h"

#include "sudoku/print/pages.h"
#include "sudoku/print/pdf_writer.h"

namespace qd::sudoku {
namespace {

/// Makes the pages one at a time, so that a long booklet need not be held as scenes.
void ForEachPage(const print::Pages& pages, const BookletProgress& progress, CancelToken cancel,
                 const std::function<void(scene::Page)>& take) {
  for (int page = 0; page < pages.Count(); ++page) {
    cancel.ThrowIfRequested();
    take(pages.Draw(page, cancel));
    if (progress) progress(page + 1, pages.Count());
  }
  cancel.ThrowIfRequested();
}

}  // namespace

std::string BookletPdf(std::span<const BookletPuzzle> puzzles, const BookletOptions& options,
                       const BookletProgress& progress, CancelToken cancel) {
  const print::Pages pages(puzzles, options);
  print::PdfWriter writer(options.title);
  ForEachPage(pages, progress, cancel, [&writer](const scene::Page& page) { writer.Add(page); });
  return writer.Finish();
}

std::vector<scene::Page> BookletPages(std::span<const BookletPuzzle> puzzles,
                                      const BookletOptions& options,
                                      const BookletProgress& progress, CancelToken cancel) {
  std::vector<scene::Page> pages;
  ForEachPage({puzzles, options}, progress, cancel,
              [&pages](scene::Page page) { pages.push_back(std::move(page)); });
  return pages;
}

scene::Page FirstBookletPage(std::span<const BookletPuzzle> puzzles,
                             const BookletOptions& options) {
  return print::Pages(puzzles, options).DrawPuzzlePage(0);
}

int BookletPageCount(std::span<const BookletPuzzle> puzzles, const BookletOptions& options) {
  return print::Pages(puzzles, options).Count();
}

}  // namespace qd::sudoku
