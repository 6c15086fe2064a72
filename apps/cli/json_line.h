#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace qd::cli {

using Json = nlohmann::ordered_json;

/// One line of `--json` output. It is all ASCII, so users' text is harmless on a terminal.
inline std::string JsonLine(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace qd::cli
