#pragma once

#include <cstdint>

namespace qd::connect4 {

/// What a lesson is about, in the order of the course.
enum class Topic : std::uint8_t {
  Threats,
  Centre,
  OpenThrees,
  DoubleThreats,
  StackedThreats,
  ForcedSequences,
  OddAndEven,
  FollowUp,
  Opening
};

inline constexpr int topicCount = static_cast<int>(Topic::Opening) + 1;

}  // namespace qd::connect4
