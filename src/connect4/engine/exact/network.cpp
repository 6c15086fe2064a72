#include "connect4/engine/exact/network.h"

#include <bit>
#include <stdexcept>
#include <string_view>

namespace qd::embedded {
std::string_view Connect4Ordering();
}

namespace qd::connect4 {

static_assert(std::endian::native == std::endian::little, "the data files are little-endian");

Networks BuiltInNetworks() {
  const std::string_view bytes = embedded::Connect4Ordering();
  Networks networks;
  if (bytes.size() != sizeof networks) {
    throw std::logic_error("data/connect4-ordering.bin does not fit the network's layout");
  }
  std::memcpy(&networks, bytes.data(), sizeof networks);
  return networks;
}

}  // namespace qd::connect4
