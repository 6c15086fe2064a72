#pragma once

#include <memory>
#include <vector>

#include "app/core/presenter.h"
#include "app/study/activity.h"

namespace qd::app {

std::optional<sudoku::Spot> CursorOn(const Diagram& diagram);

/// Shows an Activity, and hands it what the player does.
class Study final : public Presenter {
 public:
  using Presenter::Presenter;

  /// Goes to its page, with a way back to this one. An activity may open its successor.
  void Open(std::unique_ptr<Activity> activity);
  /// Only while one was opened.
  Activity& Current() const { return *activity_; }
  /// The column, from 0, that a disc is dropped in if none is named.
  int Aim() const { return aim_; }
  void AimAt(int column) { aim_ = column; }

  void Leave() override { activity_->Leave(); }
  void Settle() override;
  /// An activity is mostly words, so it starts again, as after a reload.
  void Reword() override;
  Page Present() const override;

 private:
  std::unique_ptr<Activity> activity_;
  /// Those that were replaced while one of their own methods may still be running.
  std::vector<std::unique_ptr<Activity>> retired_;
  int aim_ = 3;
};

}  // namespace qd::app
