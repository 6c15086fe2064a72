#pragma once

#include <QCoreApplication>
#include <QWidget>
#include <functional>

#include "connect4/game/controller.h"

namespace qd::desktop {

class Label;
class RowList;

/// The review of a game: its graph, each move's grade, and the means to step through it.
class ReviewPanel : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(ReviewPanel)

 public:
  /// What the panel asks of its screen.
  struct Listener {
    /// Show the board after that many moves.
    std::function<void(int)> step;
    QAction* playOn;
    std::function<void()> close;
  };

  ReviewPanel(const connect4::Game& game, const connect4::Controller& controller,
              Listener listener);

  /// Catches up with the controller.
  void Refresh();
  /// Acts on a key of the review. False for any other.
  bool HandleKey(int key) const;

 private:
  class Graph;

  const connect4::Game& game_;
  const connect4::Controller& controller_;
  Listener listener_;
  Label* heading_;
  Label* text_;
  Graph* graph_;
  RowList* moves_;
  /// The game whose review the list shows.
  std::vector<int> listed_;
  bool refreshing_ = false;
};

}  // namespace qd::desktop
