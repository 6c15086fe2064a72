#pragma once

#include <vector>

#include "desktop/shell/app_link.h"
#include "desktop/sudoku/cell_grid.h"
#include "desktop/sudoku/rule_picture.h"
#include "desktop/widgets/digit_keys.h"

namespace qd::desktop {

/// Shows a region of the game in play, and turns keys and clicks into actions. It keeps no copy of
/// the cells, and repaints only those that it is told have changed.
class BoardView : public CellGrid, public sudoku::Observer {
 public:
  /// What a view has done since it was made, for tests and benchmarks.
  struct Activity {
    int notifications = 0;
    int repaints = 0;
    int cellsPainted = 0;
  };

  /// `ground` is the colour round the board.
  BoardView(AppLink& link, const app::SudokuView& view, scene::Role ground);

  const Activity& GetActivity() const { return activity_; }
  /// Catches up with what is not told cell by cell.
  void Refresh();
  /// Acts on a key, wherever in its window that was pressed. False if the key means nothing here.
  bool HandleKey(const QKeyEvent& event);

  void OnCellsChanged(sudoku::SpotSet cells) override;
  void MoveSpokenCursor(int index) override;

 protected:
  sudoku::CellLook LookAt(sudoku::Spot cell) const override { return link_->Look(cell, region_); }
  const sudoku::RuleScene& Rules() const override { return link_->SudokuRuleScene(); }
  /// Shows another region from now on.
  void SetRegion(const sudoku::Region& region);
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void focusOutEvent(QFocusEvent* /*event*/) override {}
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;
  /// Draws on top of the cells.
  virtual void DrawOver(QPainter& /*painter*/, const QRegion& /*dirty*/) {}
  const app::SudokuPage& Page() const { return link_.Shown<app::SudokuPage>(); }

 private:
  void Send(std::string id, std::string argument = {});
  /// The digit that a letter stands for, right after `sudoku.ten`.
  std::optional<int> LetterDigit(const QKeyEvent& event) const;
  void FetchCursor();
  void ShowMenu(sudoku::Spot cell, QPoint where);

  AppLink& link_;
  int number_;
  scene::Role ground_;
  DigitKeys digitKeys_;
  /// The arrows last drawn: they cross cells that do not change.
  std::vector<sudoku::SpotLink> links_;
  RulePicture rulePicture_;
  sudoku::BoardStyle style_;
  /// Where a drag last was.
  std::optional<sudoku::Spot> dragged_;
  Activity activity_;
  Subscription cells_;
};

}  // namespace qd::desktop
