#include "app/sudoku/views.h"

#include <algorithm>

namespace qd::app {

void Views::Restore() {
  regions_.clear();
  last_ = opened_ = 0;
  for (const sudoku::Region& region : game_.Record().views) regions_[++last_] = region;
}

void Views::Save() {
  std::vector<sudoku::Region> regions;
  for (const auto& [number, region] : regions_) regions.push_back(region);
  game_.SetViews(std::move(regions));
}

bool Views::Suit(const sudoku::Rulebook& rules) const {
  return std::ranges::all_of(regions_, [&](const auto& view) {
    const sudoku::RegionKind kind = view.second.Kind();
    return view.second.GetTiling() == rules.GetTiling() && kind != sudoku::RegionKind::Cage &&
           kind != sudoku::RegionKind::Line;
  });
}

void Views::Add(const sudoku::Region& region) {
  regions_[opened_ = ++last_] = region;
  Save();
}

void Views::Open(const sudoku::Region& region) {
  for (const auto& [number, shown] : regions_) {
    if (shown != region) continue;
    opened_ = number;
    return;
  }
  // With none open, the numbers need not go on rising.
  if (regions_.empty()) last_ = 0;
  Add(region);
}

bool Views::Close(int number) {
  opened_ = 0;
  if (regions_.erase(number) == 0) return false;
  Save();
  return true;
}

void Views::CloseAll() {
  regions_.clear();
  opened_ = 0;
  Save();
}

sudoku::Region Views::RegionOf(int number) const {
  const auto found = regions_.find(number);
  return found == regions_.end() ? game_.Rules().Whole() : found->second;
}

std::vector<SudokuView> Views::Present() const {
  std::vector<SudokuView> views;
  for (const auto& [number, region] : regions_) views.push_back({number, region, region.Title()});
  return views;
}

}  // namespace qd::app
