#pragma once

#include <vector>

#include "app/dialog.h"
#include "app/start.h"

namespace qd::app {

class Core;

/// A form's fields for the size of a board, and what they hold.
std::vector<Field> ShapeFields(const connect4::Shape& shape);
connect4::Shape ShapeIn(const Dialog& form);

/// The player's last choices, with a new seed.
connect4::Setup UsualSetup(Core& core);

/// Does what the command line asks.
void StartConnectFour(Core& core, const ConnectFourStart& start);

}  // namespace qd::app
