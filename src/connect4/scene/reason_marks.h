#pragma once

#include "connect4/scene/rack_geometry.h"
#include "connect4/scene/rack_look.h"
#include "scene/scene.h"

namespace qd::connect4 {

/// Adds the look's `marks`, on top of the face. DrawMarks does so too.
void DrawReason(scene::Scene& scene, const RackGeometry& geometry, const RackLook& look);

}  // namespace qd::connect4
