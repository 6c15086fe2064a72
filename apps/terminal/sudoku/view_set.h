#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "sudoku/game/controller.h"
#include "terminal/sudoku/arrangement.h"
#include "terminal/sudoku/board_view.h"
#include "terminal/ui/page.h"

namespace qd::terminal {

/// The main board, which is view 0, and the panes, numbered from 1 and shown as A, B and so on. One
/// of them has the keys.
class ViewSet {
 public:
  /// Opens the panes that the game was saved with. `onContextMenu` follows a right click.
  ViewSet(sudoku::Game& game, sudoku::Controller& controller, std::function<void()> onContextMenu);

  /// Opens a pane, unless there is one on that region, and gives it the keys.
  void Open(const sudoku::Region& region);
  /// Closes a pane; does nothing to the main board.
  void Close(std::size_t number);
  /// Gives the keys to a view, and brings the cursor into it.
  void Focus(std::size_t number);

  void DrawMain(Page& page, const Arrangement& arrangement);
  /// Draws as many panes as fit. If the one with the keys does not, it covers the main board.
  void DrawPanes(Page& page, Rect area, const Arrangement& arrangement);

  std::size_t Focused() const { return focused_; }
  const sudoku::Region& FocusedRegion() const { return views_[focused_]->GetRegion(); }
  const std::vector<sudoku::Region>& Panes() const { return game_.Record().views; }

 private:
  void DrawView(Page& page, std::size_t number, Point origin, Scale scale);
  void DrawPane(Page& page, std::size_t number, const PanePlace& place);
  bool OnPointer(std::size_t number, sudoku::Cell cell, const Pointer& pointer);
  void Record();

  sudoku::Game& game_;
  sudoku::Controller& controller_;
  std::function<void()> onContextMenu_;
  std::vector<std::unique_ptr<BoardView>> views_;
  std::size_t focused_ = 0;
  /// The pane that had the keys last, from 0, which stays in sight.
  std::size_t latestPane_ = 0;
};

}  // namespace qd::terminal
