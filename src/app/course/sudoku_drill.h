#pragma once

#include <cstddef>
#include <optional>

#include "app/jobs/job.h"
#include "app/study/activity.h"

namespace qd::app {

/// A Sudoku drill, which is answered by a cell and then a digit. Jobs make it and judge it.
class SudokuDrill final : public Drill {
 public:
  SudokuDrill(Core& core, sudoku::course::ExerciseRequest request)
      : Drill(core), request_(std::move(request)) {}

  Showing Show() override;
  void Settle() override;
  void Leave() override { working_ = false; }
  void PointAt(sudoku::Spot cell) override;
  void TypeDigit(int digit) override;
  Outcome GetOutcome() const override { return outcome_; }

 private:
  void Take(JobResult result);
  void GiveHint();
  void ShowAnswer();
  /// The verdict or the hint on show, or else the task.
  const sudoku::course::Frame& CurrentFrame() const;
  std::vector<Button> Buttons();

  sudoku::course::ExerciseRequest request_;
  std::optional<sudoku::course::Exercise> exercise_;
  /// Why there is none.
  std::string failure_;
  bool working_ = false;
  std::optional<sudoku::Spot> cursor_;
  /// The answer that waits to be judged.
  std::optional<sudoku::SpotDigit> answer_;
  std::optional<sudoku::course::Verdict> verdict_;
  /// The verdict's frame on show.
  std::size_t frame_ = 0;
  std::size_t hintsGiven_ = 0;
  Outcome outcome_ = Outcome::Open;
};

}  // namespace qd::app
