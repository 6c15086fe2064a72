#pragma once

#include <memory>
#include <vector>

#include "desktop/sudoku/board_view.h"
#include "desktop/widgets/animation.h"

namespace qd::desktop {

/// What the main board shows of an open sub-view.
struct Coverage {
  sudoku::Region region;
  /// The view's number, which also picks its colour.
  int number;
};

/// The whole board, with the outline of each sub-view. Only one can exist: it cannot be copied or
/// made but through Create.
class MainBoard final : public BoardView {
  Q_DECLARE_TR_FUNCTIONS(MainBoard)

 public:
  /// Throws std::logic_error while another main board exists.
  static std::unique_ptr<MainBoard> Create(Table& table);
  MainBoard(const MainBoard&) = delete;
  MainBoard& operator=(const MainBoard&) = delete;
  ~MainBoard() override;

  void SetCoverage(std::vector<Coverage> coverage);
  /// Sends a wave of colour over the board, and returns the milliseconds that it will take.
  int Celebrate();

 private:
  explicit MainBoard(Table& table);

  void DrawOver(QPainter& painter, const BoardGeometry& geometry) override;
  void DrawCoverage(QPainter& painter, const BoardGeometry& geometry) const;

  static inline bool exists = false;

  std::vector<Coverage> coverage_;
  Animation wave_;
  bool paused_ = false;
  Subscription pauses_;
};

/// Draws the numbered badge that a sub-view and its outline on the main board share.
void DrawViewBadge(QPainter& painter, const QRectF& box, int number);

}  // namespace qd::desktop
