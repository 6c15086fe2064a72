#include "sudoku/formats/grids/grid_series.h"

#include "common/text.h"
#include "sudoku/formats/cells.h"

namespace qd::sudoku::formats {

void GridSeries::Add(const DrawnGrid& grid) {
  if (awaits_ != Awaits::Nothing && grid.fault.empty() && Join(grid)) return;
  End();
  last_ = grid.ToRecord();
  held_ = true;
  if (!last_.error.empty() || last_.position.notes) {
    End();
  } else {
    awaits_ = grid.starred ? Awaits::DigitsOrMarks : Awaits::Solution;
  }
}

void GridSeries::Pause() {
  if (awaits_ == Awaits::Solution) Release();
}

void GridSeries::End() {
  awaits_ = Awaits::Nothing;
  Release();
}

bool GridSeries::Join(const DrawnGrid& grid) {
  Position& position = last_.position;
  const Grid lone = grid.LoneDigits();
  if (!lone.Extends(position.Values())) return false;
  const bool titledSolution = Lowercase(grid.title).find("solution") != std::string::npos;
  if (!grid.title.empty() && !titledSolution) return false;

  const bool hasRuns = !grid.Runs().Empty();
  if (awaits_ == Awaits::Solution || titledSolution) {
    if (!lone.IsSolved() || lone == position.givens) return false;
    position.solution = lone;
  } else if (!hasRuns && !grid.starred) {
    return false;
  } else if (!hasRuns && awaits_ == Awaits::DigitsOrMarks) {
    position.SetValues(lone);
    awaits_ = Awaits::Marks;
    return true;
  } else {
    if (awaits_ == Awaits::DigitsOrMarks) position.SetValues(grid.PlacedDigits());
    SetNotes(position, grid.Marks());
  }
  End();
  return true;
}

void GridSeries::Release() {
  if (std::exchange(held_, false)) sink_(last_);
}

}  // namespace qd::sudoku::formats
