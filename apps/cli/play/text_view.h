#pragma once

#include <functional>
#include <string>

#include "app/app.h"

namespace qd::cli {

using LookAt = std::function<sudoku::CellLook(sudoku::Spot cell)>;

/// A region of a board as lines of text: its cells, and then its clashes and notes in words. In the
/// view of one digit, `?` is a cell where it can still go.
std::string DrawRegion(const sudoku::Region& region, const LookAt& lookAt);
/// The same for the game in play, and for a diagram.
std::string DrawRegion(const app::App& app, const sudoku::Region& region);
std::string DrawDiagram(const app::Diagram& diagram);

/// A sub-view of line-by-line play.
class TextView final : public sudoku::Observer {
 public:
  TextView(app::App& app, const sudoku::Region& region);

  void OnCellsChanged(sudoku::SpotSet cells) override;
  /// Its text, if that has changed since it was last taken; else nothing.
  std::string TakeNews();
  const sudoku::Region& GetRegion() const { return region_; }

 private:
  const app::App& app_;
  sudoku::Region region_;
  bool notified_ = true;
  std::string shown_;
  Subscription subscription_;
};

}  // namespace qd::cli
