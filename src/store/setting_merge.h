#pragma once

#include <string_view>

namespace qd::store {

/// Whether an imported value of a setting takes the place of the one that is here. Only progress
/// does, and only if it is further on.
bool Supersedes(std::string_view key, std::string_view incoming, std::string_view here);

}  // namespace qd::store
