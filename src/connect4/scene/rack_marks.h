#pragma once

#include "connect4/scene/rack_geometry.h"
#include "connect4/scene/rack_look.h"
#include "scene/scene.h"

namespace qd::connect4 {

/// Adds what lies on and round the face of a board in play: the columns' numbers, and once the
/// latest disc is at rest, its ring, the winning line, the coming move, the verdicts, the
/// reason and the hint.
void DrawMarks(scene::Scene& scene, const RackGeometry& geometry, const RackLook& look);

}  // namespace qd::connect4
