#pragma once

#include <memory>
#include <vector>

#include "terminal/sudoku/arrangement.h"
#include "terminal/sudoku/board_view.h"
#include "terminal/ui/surface.h"

namespace qd::terminal {

/// The main board, at place 0, and a pane for each open view, from place 1 and shown as A, B and so
/// on. One of them has the keys.
class ViewSet {
 public:
  explicit ViewSet(app::App& app) : app_(app) {}

  /// Opens and closes panes as the page says, and gives the keys to one that was just asked for.
  void Follow();
  /// Gives the keys to the view at a place, and brings the cursor into it.
  void Focus(std::size_t place);

  void DrawMain(Surface& surface, const Arrangement& arrangement);
  /// Draws as many panes as fit. If the one with the keys does not, it covers the main board.
  void DrawPanes(Surface& surface, Rect area, const Arrangement& arrangement);

  std::size_t Focused() const { return focused_; }
  /// The application's number for the view that has the keys.
  int FocusedNumber() const { return NumberAt(focused_); }
  const std::vector<sudoku::Region>& Panes() const { return regions_; }

 private:
  const app::SudokuPage& Game() const { return std::get<app::SudokuPage>(app_.GetPage().content); }
  int NumberAt(std::size_t place) const { return place == 0 ? 0 : open_[place - 1].number; }
  void DrawView(Surface& surface, std::size_t place, Point origin, Scale scale);
  void DrawPane(Surface& surface, std::size_t place, const PanePlace& pane);
  void OnPointer(std::size_t place, sudoku::Spot cell, const Pointer& pointer);

  app::App& app_;
  std::vector<app::SudokuView> open_;
  std::vector<sudoku::Region> regions_;
  std::vector<std::unique_ptr<BoardView>> views_;
  int generation_ = 0;
  std::size_t focused_ = 0;
  /// The pane that had the keys last, from 0, which stays in sight.
  std::size_t latestPane_ = 0;
};

}  // namespace qd::terminal
