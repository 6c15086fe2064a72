#include <fmt/core.h>

#include <stdexcept>
#include <vector>

#include "common/text.h"
#include "measures.h"

namespace {

constexpr std::string_view usage = R"(Measures the Connect Four engine.

  connect4_bench signature                     the positions searched for fixed games
  connect4_bench moves GAMES SEED              the perfect level's time for a move
  connect4_bench analysis POSITIONS SEED       the time to score every column
  connect4_bench race FILE POSITIONS WxH PEER  exact scores, against another solver's command
)";

bool Run(const std::vector<std::string>& words) {
  using namespace qd::connect4::bench;
  const auto number = [&](std::size_t index) {
    const std::int64_t value = qd::ParseInteger(words[index]).value_or(0);
    if (value >= 1 && value <= INT32_MAX) return static_cast<int>(value);
    throw std::invalid_argument(qd::Quoted(words[index]) + " is not a positive number");
  };
  if (words.size() == 1 && words[0] == "signature") {
    Signature();
  } else if (words.size() == 3 && words[0] == "moves") {
    TimeMoves(number(1), number(2));
  } else if (words.size() == 3 && words[0] == "analysis") {
    TimeAnalysis(number(1), number(2));
  } else if (words.size() == 5 && words[0] == "race") {
    Race(words[1], number(2), words[3], words[4]);
  } else {
    return false;
  }
  return true;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (Run({argv + 1, argv + argc})) return 0;
    fmt::print(stderr, "{}", usage);
    return 2;
  } catch (const std::exception& error) {
    fmt::print(stderr, "connect4_bench: {}\n", error.what());
    return 1;
  }
}
