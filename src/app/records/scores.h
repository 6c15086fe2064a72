#pragma once

#include "app/core/presenter.h"
#include "store/scores.h"

namespace qd::app {

/// The player's statistics, and the best times that all players share.
class Scores final : public Presenter {
 public:
  using Presenter::Presenter;

  /// Shows a level of Sudoku, or without one Connect Four.
  void Show(std::optional<sudoku::Level> level);
  /// Goes to a kind of Sudoku, at a level that has times if any has.
  void ShowKind(const std::string& kind);
  void ChooseKind();
  sudoku::Level Level() const { return level_; }

  void Enter() override;
  Page Present() const override;

 private:
  void PresentSudoku(ScoresPage& page) const;
  void PresentConnectFour(ScoresPage& page) const;

  store::Scores scores_;
  std::string kind_;
  /// Those that anyone has played, but for classic.
  std::vector<std::string> kinds_;
  bool sudoku_ = true;
  sudoku::Level level_ = sudoku::Level::Easy;
};

}  // namespace qd::app
