#pragma once

#include "cli/command.h"

namespace qd::cli {

/// What `quadrille` does with no arguments: the desktop program where there is a display, else the
/// terminal's menu, else a choice of the two line-by-line games.
Exit Launch();

}  // namespace qd::cli
