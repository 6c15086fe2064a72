#include "common/random.h"

#include <random>

namespace qd {

std::uint64_t Random::FreshSeed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32) | device();
}

}  // namespace qd
