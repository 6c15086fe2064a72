#pragma once

#include "app/core/action_table.h"

namespace qd::app {

/// Copying a position, and opening whatever is pasted.
ActionRows ClipboardActions();

}  // namespace qd::app
