#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/program.h"

namespace qd::test {
namespace {

Outcome GenerateWith(Strings options) {
  options.insert(options.begin(), {"sudoku", "generate", "--seed", "5"});
  return RunQuadrille(options);
}

TEST(GenerateVariants, PrintsAnObjectALineWithoutItsSolution) {
  const Strings options = {"--size", "6", "--rules", "Thermo, killer", "-n", "3"};
  const Outcome outcome = GenerateWith(options);
  EXPECT_EQ(RunQuadrille({"sudoku", "count"}, outcome.out).out, "1\n1\n1\n");
  const auto first = nlohmann::json::parse(outcome.out.substr(0, outcome.out.find('\n')));
  EXPECT_EQ(first["size"], 6);
  EXPECT_TRUE(first.contains("killercage") && first.contains("thermometer"));
  EXPECT_FALSE(first.contains("solution"));

  Strings threaded = options;
  threaded.insert(threaded.end(), {"--threads", "3"});
  EXPECT_EQ(GenerateWith(threaded).out, outcome.out);
}

TEST(GenerateVariants, ClassicNineByNineIsAsWithoutTheOptions) {
  EXPECT_EQ(GenerateWith({"--size", "9", "--rules", "classic"}).out, GenerateWith({}).out);
}

TEST(GenerateVariants, RefusesWhatCannotBeMet) {
  const std::vector<std::pair<Strings, std::string>> cases = {
      {{"--rules", "fog"}, "'fog' cannot be generated"},
      {{"--size", "4", "--level", "expert"}, "try beginner or easy"},
      {{"--size", "12", "--rules", "killer"}, "try 6 or 9"},
      {{"--rules", "killer", "--minimal"}, "only for classic 9x9"},
  };
  for (const auto& [options, words] : cases) {
    const Outcome outcome = GenerateWith(options);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::HasSubstr(words));
  }
}

}  // namespace
}  // namespace qd::test
