#pragma once

#include <optional>

#include "connect4/scene/rack_look.h"
#include "terminal/connect4/disc.h"
#include "terminal/connect4/dropper.h"
#include "terminal/connect4/rack_layout.h"
#include "terminal/ui/canvas.h"

namespace qd::terminal {

/// Draws only the look's board and discs, with the last move and the winning line marked. `falling`
/// is a disc of the player to move.
void PaintRack(Canvas& canvas, Point origin, const RackLayout& layout,
               const connect4::RackLook& look, std::optional<Falling> falling = {});

/// The rows that PaintLook needs above the board for the verdicts.
inline constexpr int verdictRows = 1;

/// Draws all that a look holds, and the columns' numbers. The board lies at the foot of the area,
/// which is as wide as it. The verdicts take the row above it, and the waiting disc the rest.
void PaintLook(Canvas& canvas, Rect area, const RackLayout& layout, const connect4::RackLook& look,
               std::optional<Falling> falling = {});

}  // namespace qd::terminal
