#include "common/links.h"

namespace qd {

std::optional<std::string_view> FragmentValue(std::string_view line, std::string_view key) {
  const std::size_t at = line.find('#');
  if (at == std::string_view::npos || !line.substr(at).starts_with(key)) return std::nullopt;
  if (line.substr(0, at).find_first_of(" \t,;") != std::string_view::npos) return std::nullopt;
  return line.substr(at + key.size());
}

}  // namespace qd
