#include "desktop/views/window_place.h"

#include <algorithm>

#include "desktop/widgets/free_place.h"

namespace qd::desktop {
namespace {

constexpr int coveringStep = 16;

/// A place clear of the obstacles that leaves as much of the top of each card as it can.
std::optional<QRect> PlaceUnderTitles(const QRect& wanted, const Surroundings& around,
                                      const std::vector<QRect>& obstacles) {
  constexpr int titleHeight = 28;
  for (int kept = around.mainWindow.height(); kept >= titleHeight; kept -= coveringStep) {
    std::vector<QRect> all = obstacles;
    for (const QRect& card : around.cards)
      all.emplace_back(card.topLeft(), QSize(card.width(), std::min(card.height(), kept)));
    if (const auto place = NearestFreePlace(wanted, around.screen, all)) return place;
  }
  return std::nullopt;
}

}  // namespace

QRect PlaceForWindow(const QRect& wanted, const Surroundings& around) {
  std::vector everything = around.windows;
  everything.push_back(around.mainWindow);
  if (const auto place = NearestFreePlace(wanted, around.screen, everything)) return *place;
  for (QRect board = around.board; board.isValid(); board.adjust(coveringStep, 0, 0, 0)) {
    std::vector obstacles = {around.panel, board};
    obstacles.insert(obstacles.end(), around.windows.begin(), around.windows.end());
    if (const auto place = PlaceUnderTitles(wanted, around, obstacles)) return *place;
    for (; obstacles.size() >= 2; obstacles.pop_back()) {
      if (const auto place = NearestFreePlace(wanted, around.screen, obstacles)) return *place;
    }
  }
  return NearestFreePlace(wanted, around.screen, {around.panel})
      .value_or(QRect(around.screen.topLeft(), wanted.size()));
}

}  // namespace qd::desktop
