#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "common/cancellation.h"
#include "scene/scene.h"
#include "sudoku/print/booklet_options.h"

// Pages of puzzles, for a PDF file or a printer. None of this needs a display. Each function throws
// std::invalid_argument for no puzzles, too many, or a wrong number to a page, and Cancelled when
// it is asked to stop.

namespace qd::sudoku {

/// Is told, on the working thread, how many parts of the work are done, and of how many.
using BookletProgress = std::function<void(int done, int total)>;

/// The bytes of a PDF file. Throws std::runtime_error if cairo or a font is missing.
std::string BookletPdf(std::span<const BookletPuzzle> puzzles, const BookletOptions& options,
                       const BookletProgress& progress = {}, CancelToken cancel = {});

/// The same pages as scenes, for a printer or a preview.
std::vector<scene::Page> BookletPages(std::span<const BookletPuzzle> puzzles,
                                      const BookletOptions& options,
                                      const BookletProgress& progress = {},
                                      CancelToken cancel = {});

/// The first of them. It needs no solver.
scene::Page FirstBookletPage(std::span<const BookletPuzzle> puzzles, const BookletOptions& options);

/// How many pages those are.
int BookletPageCount(std::span<const BookletPuzzle> puzzles, const BookletOptions& options);

}  // namespace qd::sudoku
