#pragma once

#include <functional>
#include <span>

#include "cli/commands.h"

namespace qd::cli {

/// Reads the command line and runs the command that it names, or `whenBare` if there are no
/// arguments. Help, the version and errors of usage are dealt with here.
Exit Dispatch(std::span<const char* const> arguments, std::span<const CommandEntry> commands,
              const std::function<Exit()>& whenBare);

}  // namespace qd::cli
