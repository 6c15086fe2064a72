#pragma once

#include <map>
#include <optional>
#include <string>

namespace qd::web {

/// What the browser keeps: texts by key. docs/storage.md describes them.
using Records = std::map<std::string, std::string>;

/// The records to write, and without a text those to remove.
using Changes = std::map<std::string, std::optional<std::string>>;

}  // namespace qd::web
