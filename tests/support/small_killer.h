#pragma once

#include <string>

namespace qd::test {

inline constexpr const char* smallKillerSolution = "1234341221434321";

/// A 4x4 with five cages and a thermometer, as f-puzzles JSON with `more` members. Without its one
/// given, the 2s and 4s of the lower rows can change places.
inline std::string SmallKiller(const std::string& more = "", bool given = true) {
  return R"({"size":4,"title":"Tiny","grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[)" +
         std::string(given ? R"({"value":4,"given":true})" : "{}") +
         R"(,{},{},{}]],"killercage":[{"cells":["R1C1","R1C2"],"value":"3"},)"
         R"({"cells":["R1C3","R1C4","R2C4"],"value":"9"},)"
         R"({"cells":["R2C1","R3C1","R4C1"],"value":"9"},{"cells":["R3C3","R4C3"],"value":"6"},)"
         R"({"cells":["R2C2","R2C3"],"value":"5"}],"thermometer":[{"lines":[["R3C2","R4C2"]]}])" +
         more + "}";
}

/// The member that states smallKillerSolution.
inline constexpr const char* statedSolution = R"(,"solution":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1])";

}  // namespace qd::test
