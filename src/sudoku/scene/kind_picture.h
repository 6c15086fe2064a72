#pragma once

#include <string>
#include <vector>

#include "scene/scene.h"

namespace qd::sudoku {

/// A small square board that shows what a kind of puzzle looks like. Rules are named as in a
/// variants::Wish; with any, the board is 4x4, so that their marks can be made out.
scene::Page KindPicture(int size, const std::vector<std::string>& rules);

}  // namespace qd::sudoku
