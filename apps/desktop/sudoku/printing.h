#pragma once

#include <functional>

#include "sudoku/print/booklet.h"

class QPagedPaintDevice;

namespace qd::desktop {

class Shell;

/// Opens the sheet that prints this puzzle, or a booklet of new ones, on paper or as a PDF file.
void ShowPrint(Shell& shell, const sudoku::BookletPuzzle& puzzle);

/// Draws every page of a booklet on a printer. Throws std::runtime_error if the printer refuses.
/// `beforePage` may throw to stop it.
void PrintPages(const sudoku::Booklet& booklet, QPagedPaintDevice& printer,
                const std::function<void()>& beforePage = {});

}  // namespace qd::desktop
