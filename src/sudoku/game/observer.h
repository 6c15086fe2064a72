#pragma once

#include "sudoku/board/spot_set.h"

namespace qd::sudoku {

/// A view of a game.
class Observer {
 public:
  virtual ~Observer() = default;

  /// These cells of its region look different. Called at most once for each action.
  virtual void OnCellsChanged(SpotSet cells) = 0;
};

}  // namespace qd::sudoku
