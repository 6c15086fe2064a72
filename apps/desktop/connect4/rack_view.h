#pragma once

#include <QPixmap>

#include "connect4/scene/rack_geometry.h"
#include "connect4/scene/rack_look.h"
#include "desktop/shell/app_link.h"
#include "desktop/widgets/animation.h"
#include "desktop/widgets/digit_keys.h"
#include "desktop/widgets/grid_widget.h"

namespace qd::desktop {

/// The Connect Four board: falling discs, the preview, the last move, the winning line, the hint
/// and the verdicts.
class RackView : public GridWidget {
 public:
  /// The ids of the actions that it sends.
  struct Actions {
    const char* aim;
    const char* move;
    const char* drop;
    const char* digit;
  };

  /// `source` gives the look as the page has it, with no disc falling.
  RackView(AppLink& link, std::function<connect4::RackLook()> source, Actions actions);

  /// Catches up with the page, and lets a new disc fall. The computer's waits for it to land.
  void Refresh();
  /// Ends a fall at once.
  void Rest();
  /// Whether a disc is on its way down.
  bool Falling() const { return fall_.Running(); }
  connect4::RackGeometry Geometry() const;
  connect4::RackLook Look() const;
  /// Acts on a key, wherever on the screen it was pressed. False if the key means nothing here.
  bool HandleKey(const QKeyEvent& event);

  SpokenShape SpeakShape() const override;
  SpokenCell Speak(int index) const override;
  int SpokenCursor() const override;
  void MoveSpokenCursor(int index) override { Aim(index % Board().GetShape().width); }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  /// The second half of a double click is not another move.
  void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

 private:
  const connect4::Board& Board() const { return look_.board; }
  void Aim(int column);
  void OnFrame();
  const QPixmap& Face();

  AppLink& link_;
  std::function<connect4::RackLook()> source_;
  Actions actions_;
  connect4::RackLook look_;
  DigitKeys digitKeys_;
  Animation fall_;
  /// The front of the board, which is slow to paint, and what it was drawn for.
  QPixmap face_;
  std::pair<connect4::Shape, const void*> faceKey_;
};

}  // namespace qd::desktop
