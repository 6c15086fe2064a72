#include <gmock/gmock.h>

#include "cli/commands.h"
#include "quadrille/version.h"
#include "support/paths.h"
#include "support/program.h"

namespace qd::cli {
namespace {

using namespace test;
using testing::HasSubstr;

TEST(Parser, EveryCommandHasHelpWithAnExample) {
  for (const CommandEntry& entry : AllCommands()) {
    Strings words{std::string(entry.name), "--help"};
    if (!entry.group.empty()) words.emplace(words.begin(), entry.group);
    const Outcome help = RunQuadrille(words);
    EXPECT_EQ(help.status, 0) << entry.name;
    EXPECT_THAT(help.out, testing::ContainsRegex("Example:\n.*quadrille " + words.front()));
  }
}

TEST(Parser, PrintsTheVersionOfTheProject) {
  const std::string number(quadrille::version);
  EXPECT_EQ(RunQuadrille({"--version"}).out, "quadrille " + number + "\n");
  EXPECT_THAT(ReadFile(SourcePath("CMakeLists.txt")), HasSubstr("Quadrille VERSION " + number));
}

TEST(Parser, ConvertTakesJsonLikeEveryBatchCommand) {
  const std::string dots(81, '.');
  EXPECT_EQ(RunQuadrille({"sudoku", "convert", "--to", "sdm", "--json"}, dots + "\nx\n").out,
            R"({"puzzle":")" + dots + R"(","text":")" + std::string(81, '0') +
                "\\n\"}\n{\"error\": \"invalid\"}\n");
}

TEST(Parser, APuzzleMayStartWithDashes) {
  const std::string puzzle = std::string(80, '-') + '1';
  EXPECT_EQ(RunQuadrille({"sudoku", "convert", "--threads", "1", puzzle, "--to", "sdm"}).out,
            std::string(80, '0') + "1\n");
}

TEST(Parser, AnEmptyValueIsWrongUsage) {
  EXPECT_EQ(RunQuadrille({"saves", "--delete", ""}).status, 2);
  EXPECT_EQ(RunQuadrille({"sudoku", "play", ""}).status, 2);
}

TEST(Parser, WrongUsageNamesItsCause) {
  const std::vector<std::pair<Strings, std::string>> cases = {
      {{"chess"}, "chess"},
      {{"sudoku"}, "a command is missing"},
      {{"sudoku", "play", "--level", "perfect"}, "--level takes beginner, easy"},
      {{"sudoku", "play", "--seed", "-1"}, "--seed takes a number"},
      {{"connect4", "play", "--size", "3x3"}, "from 4x4 to 20x20"},
      {{"export"}, "FILE"}};
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = RunQuadrille(arguments);
    EXPECT_EQ(outcome.status, 2) << cause;
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace qd::cli
