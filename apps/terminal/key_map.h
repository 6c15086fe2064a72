#pragma once

#include <span>
#include <string>
#include <string_view>

#include "terminal/ui/event.h"

namespace qd::terminal {

/// The keys of an action, on whichever page offers it.
struct ActionKeys {
  std::string_view id;
  std::u32string_view keys;
};

std::span<const ActionKeys> KeyMap();

/// Empty for an action that has none.
std::u32string KeysOf(std::string_view id);

/// The key that stands before an action in a list, or 0.
Key ListedKeyOf(std::string_view id);

/// The key of an option or a button, by the dialog's name and its own word; or 0.
Key DialogKeyOf(std::string_view dialog, std::string_view usage);

}  // namespace qd::terminal
