#pragma once

#include <map>
#include <string>

#include "app/core/presenter.h"
#include "app/jobs/job.h"

namespace qd::app {

/// Puzzles to pick from: those that are built in, or those of a file. The ones in sight are rated
/// in the background.
class Collection final : public ListPresenter {
 public:
  using ListPresenter::ListPresenter;

  /// Reads puzzles, and plays the only one, or lists them under that name.
  void Open(Source source, const std::string& name);
  void Play(int index);

  int Count() const override { return static_cast<int>(list_.puzzles.size()); }
  ListRow Row(int index) const override;
  void Scroll(int top) override;
  void Enter() override;
  void Reword() override;
  Page Present() const override;

 private:
  void RateNext();

  PuzzleList list_;
  std::string name_;
  int top_ = 0;
  bool rating_ = false;
  std::map<int, std::string> ratings_;
  std::map<int, bool> solved_;
};

}  // namespace qd::app
