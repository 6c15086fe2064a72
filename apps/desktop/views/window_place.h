#pragma once

#include <QRect>
#include <vector>

namespace qd::desktop {

/// What lies on the screen when a view is torn off. Windows count with their frames.
struct Surroundings {
  QRect screen;
  QRect mainWindow;
  QRect board;
  QRect panel;
  std::vector<QRect> cards;
  std::vector<QRect> windows;
};

/// Where a torn-off window goes: as near to `wanted` as it can, on free screen if there is any.
/// Failing that it covers, in this order, blank parts of the main window, docked views from the
/// bottom up, other views' windows, as little of the board as it can, and the panel.
QRect PlaceForWindow(const QRect& wanted, const Surroundings& around);

}  // namespace qd::desktop
