#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "support/paths.h"
#include "support/program.h"

namespace qd::test {
namespace {

using testing::HasSubstr;

const std::string tinyGrid = "..34........24..";
const std::string tinyKiller =
    "2x3k:zj,_baa_b__b__________ab__a___aaa_aa___a__aa,7_14b6b9a7_6a6c11a6a7_3_8a7_11c11b7c";
const std::string filledClassic =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

TEST(VariantCommands, AnswerInOrderAmongClassicPuzzlesAndBadOnes) {
  const std::string input = tinyGrid + '\n' + filledClassic + "\n2x2:b\n11..............\n" +
                            filledClassic + "\n1...............\n";
  const Outcome answers = RunQuadrille({"sudoku", "solve"}, input);
  EXPECT_EQ(answers.out, "1234432131422413\n" + filledClassic + "\ninvalid\nnone\n" +
                             filledClassic + "\nmultiple\n");
  EXPECT_THAT(answers.err, HasSubstr("stdin:3: the Solo game"));
  EXPECT_THAT(answers.err, HasSubstr("stdin:4: the givens clash at r1c1 and r1c2"));
  EXPECT_EQ(answers.status, 1);
  EXPECT_EQ(RunQuadrille({"sudoku", "count"}, input).out, "1\n1\ninvalid\n0\n1\n72\n");
  EXPECT_EQ(RunQuadrille({"sudoku", "count", "--json", tinyGrid}).out,
            R"({"puzzle": "..34........24..", "count": 1})"
            "\n");
}

TEST(VariantCommands, NotesBindOnlyWithTheFlag) {
  std::string marks;
  for (int cell = 0; cell < 81; ++cell) {
    // Each 1 and 2 is blank; all that tells them apart is one note.
    marks += cell == 0 ? "13" : filledClassic[cell] < '3' ? "12" : filledClassic.substr(cell, 1);
    marks += cell % 9 == 8 ? '\n' : ' ';
  }
  const Outcome loose = RunQuadrille({"sudoku", "solve"}, marks);
  EXPECT_EQ(loose.out, "multiple\n");
  EXPECT_THAT(loose.err, HasSubstr("--candidates"));
  EXPECT_EQ(RunQuadrille({"sudoku", "solve", "--candidates"}, marks).out, filledClassic + '\n');
  EXPECT_EQ(RunQuadrille({"sudoku", "count", "--candidates"}, marks).out, "1\n");
}

TEST(VariantCommands, ConvertKeepsTheRulesOrRefuses) {
  for (const std::string& text : {tinyKiller, filledClassic}) {
    const std::string solution = RunQuadrille({"sudoku", "solve", text}).out;
    for (const char* format : {"fpuzzles", "fpuzzles-link"}) {
      const Outcome converted = RunQuadrille({"sudoku", "convert", "--to", format, text});
      EXPECT_EQ(converted.status, 0);
      EXPECT_EQ(RunQuadrille({"sudoku", "solve"}, converted.out).out, solution);
    }
  }
  EXPECT_EQ(RunQuadrille({"sudoku", "convert", "--to", "line", "2x2:b3_4h2_4b"}).out,
            tinyGrid + '\n');
  for (const char* format : {"line", "sdk"}) {
    const Outcome refused = RunQuadrille({"sudoku", "convert", "--to", format, tinyKiller});
    EXPECT_EQ(refused.out, "invalid\n");
    EXPECT_THAT(refused.err, HasSubstr("cannot carry this puzzle's rules (6x6, Killer)"));
    EXPECT_EQ(refused.status, 1);
  }
}

TEST(VariantCommands, RateAnswersInOrderAmongClassicPuzzles) {
  const Outcome rated = RunQuadrille(
      {"sudoku", "rate"}, tinyGrid + '\n' + filledClassic + "\n1...............\n" + tinyKiller);
  EXPECT_THAT(rated.out,
              testing::MatchesRegex(
                  "..34........24.. 1.2 easy hidden-single\n" + filledClassic +
                  " 0.0 beginner none\nmultiple\n[.]{36} [23].[0-9] [a-z]+ [-a-z0-9]+\n"));
  EXPECT_EQ(rated.status, 1);
}

TEST(VariantCommands, ExplainLeadsToTheSolution) {
  const std::string solution = RunQuadrille({"sudoku", "solve", tinyKiller}).out;
  EXPECT_THAT(RunQuadrille({"sudoku", "explain", tinyKiller}).out,
              testing::AllOf(HasSubstr(". Cage Combinations: Remove "),
                             testing::EndsWith("\nSolved: " + solution)));
  const auto path =
      nlohmann::json::parse(RunQuadrille({"sudoku", "explain", "--json", tinyKiller}).out);
  EXPECT_EQ(path["solved"], true);
  std::string grid = path["puzzle"];
  for (const auto& step : path["steps"]) {
    for (const std::vector<int> placed : step["placements"]) {
      grid[(placed[0] - 1) * 6 + placed[1] - 1] = static_cast<char>('0' + placed[2]);
    }
    EXPECT_THAT(step["text"].get<std::string>(), testing::StartsWith(step["parts"][0]["text"]));
    EXPECT_EQ(step["parts"][0]["cells"][0].size(), 2);
  }
  EXPECT_EQ(grid + '\n', solution);
}

TEST(VariantCommands, HintGivesStagesAndTechniques) {
  EXPECT_EQ(RunQuadrille({"sudoku", "hint", "--stage", "where", tinyGrid}).out, "Look at box 1.\n");
  EXPECT_THAT(
      RunQuadrille({"sudoku", "hint", "--technique", "cage-combinations", "--all", tinyKiller}).out,
      HasSubstr("\n2. Cage Combinations: "));
  const Outcome classicOnly = RunQuadrille({"sudoku", "hint", "--technique", "aic", tinyKiller});
  EXPECT_THAT(classicOnly.err, HasSubstr("is looked for only in classic puzzles"));
  EXPECT_THAT(RunQuadrille({"sudoku", "techniques", "--variants"}).out,
              testing::ContainsRegex("\nrule-of-45 +2.5  easy +Rule of 45\n"));
  EXPECT_THAT(RunQuadrille({"sudoku", "techniques", "rule-of-45"}).out, HasSubstr("adds up to 45"));
}

TEST(VariantCommands, HintRefusesAWrongEntry) {
  auto started =
      nlohmann::json::parse(RunQuadrille({"sudoku", "convert", "--to", "fpuzzles", tinyGrid}).out);
  started["grid"][0][0]["value"] = 2;
  const Outcome refused = RunQuadrille({"sudoku", "hint"}, started.dump());
  EXPECT_EQ(refused.out, "none\n");
  EXPECT_THAT(refused.err, HasSubstr("the 2 entered in r1c1 is wrong"));
  EXPECT_EQ(RunQuadrille({"sudoku", "rate"}, started.dump()).status, 0);
}

TEST(VariantCommands, RulesListsEachWithItsMeaning) {
  EXPECT_THAT(
      RunQuadrille({"sudoku", "rules"}).out,
      testing::ContainsRegex("\nthermometer +generated +thermo +The digits on a thermometer rise"));
  EXPECT_THAT(RunQuadrille({"sudoku", "rules"}).out,
              testing::ContainsRegex("\npalindrome +solve-only +- +"));
  const auto first =
      nlohmann::json::parse(Lines(RunQuadrille({"sudoku", "rules", "--json"}).out).at(0));
  EXPECT_EQ(first["name"], "classic");
  EXPECT_EQ(first["generated"], true);
  EXPECT_THAT(RunQuadrille({"sudoku", "rules", "--json"}).out,
              testing::HasSubstr(R"("generated":false,"generatedAs":null)"));
}

std::string SolutionLine(const nlohmann::json& digits) {
  std::string line;
  for (const int digit : digits) line += ".123456789ABCDEFG"[digit];
  return line + '\n';
}

TEST(VariantCommands, SolveThePublicPuzzles) {
  const auto path = PublicDataPath("variants/puzzles.jsonl");
  if (!path) GTEST_SKIP() << "no public data";
  std::string puzzles;
  std::string solutions;
  for (const std::string& line : Lines(ReadFile(*path))) {
    const auto entry = nlohmann::json::parse(line);
    // The few that take seconds are left to bench/variants, which checks its answers too.
    if (entry["iss_ms"] > 400) continue;
    puzzles += entry["fpuzzles"].dump() + '\n';
    solutions += SolutionLine(entry["solution"]);
  }
  EXPECT_GT(Lines(puzzles).size(), 300U);
  EXPECT_EQ(RunQuadrille({"sudoku", "solve"}, puzzles).out, solutions);
}

TEST(VariantCommands, SolveThePublicSamplesOfOtherPrograms) {
  const auto index = PublicDataPath("variants/samples/index.jsonl");
  if (!index) GTEST_SKIP() << "no public data";
  for (const std::string& line : Lines(ReadFile(*index))) {
    const auto entry = nlohmann::json::parse(line);
    const std::string file =
        *PublicDataPath("variants/samples/" + entry["file"].get<std::string>());
    EXPECT_EQ(RunQuadrille({"sudoku", "solve", file}).out,
              entry["solution"].is_null() ? "invalid\n" : SolutionLine(entry["solution"]))
        << file;
  }
}

}  // namespace
}  // namespace qd::test
