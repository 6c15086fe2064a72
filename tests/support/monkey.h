#pragma once

#include <cstdint>
#include <cstdlib>

#include "common/text.h"

// How long a monkey plays, and from which seed. The environment can ask for another run.
namespace qd::test {

inline std::int64_t FromEnvironment(const char* name, std::int64_t fallback) {
  const char* text = std::getenv(name);
  return text == nullptr ? fallback : ParseInteger(text).value();
}

inline std::int64_t MonkeyEvents(int usual) {
  return FromEnvironment("QUADRILLE_MONKEY_EVENTS", usual);
}

inline std::uint64_t MonkeySeed(int usual) {
  return static_cast<std::uint64_t>(FromEnvironment("QUADRILLE_MONKEY_SEED", usual));
}

}  // namespace qd::test
