#include <gmock/gmock.h>

#include <filesystem>

#include "support/paths.h"
#include "support/program.h"

namespace qd::cli {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class DataCommands : public testing::Test {
 public:
  Outcome Run(const Strings& arguments, std::string_view input = {}) const {
    return RunQuadrille(arguments, input, {"QUADRILLE_HOME=" + folder.Path()});
  }
  void UseSample(const std::string& name) const {
    folder.Write("quadrille.db", ReadFile(SourcePath("tests/store/samples/" + name)));
  }

  TempFolder folder;
};

TEST_F(DataCommands, CoverEveryoneUnlessAPlayerIsNamed) {
  UseSample("v1-players.db");
  EXPECT_EQ(Lines(Run({"saves"}).out).size(), 3);
  EXPECT_THAT(Lines(Run({"saves", "--player", "Ann", "--json"}).out),
              testing::ElementsAre(HasSubstr("\"Ann\"")));
  EXPECT_EQ(Run({"saves", "--player", "Bob", "--delete", "dc08"}).status, 1);
  EXPECT_THAT(Run({"scores"}).out, HasSubstr("3 started, 2 solved"));
  EXPECT_THAT(Run({"scores", "--player", "Bob"}).out,
              testing::AllOf(HasSubstr("2 started, 1 solved"), Not(HasSubstr("Ann"))));
  EXPECT_THAT(Run({"scores", "--player", "bob"}).err, HasSubstr("'Ann' and 'Bob'"));
}

TEST_F(DataCommands, ScoresKeepEachKindOfSudokuApart) {
  Run({"sudoku", "play", "--size", "4"}, "cheat\n");
  EXPECT_THAT(Run({"scores", "--kind", "4x4"}).out, HasSubstr("1 started"));

  const Outcome classic = Run({"scores", "sudoku"});
  EXPECT_THAT(classic.out, testing::AllOf(HasSubstr("0 started"), Not(HasSubstr("4x4"))));
  EXPECT_THAT(classic.err, HasSubstr("--kind also takes: 4x4"));

  const Outcome unplayed = Run({"scores", "--kind", "killer", "--json"});
  EXPECT_EQ(unplayed.status, 0);
  EXPECT_THAT(unplayed.out, HasSubstr(R"("game":"sudoku","started":0)"));
  EXPECT_THAT(unplayed.err, HasSubstr("no game of the kind 'killer'"));

  EXPECT_EQ(Run({"scores", "connect4", "--kind", "4x4"}).status, 2);
}

TEST_F(DataCommands, AGoodExportOutlivesTheDatabase) {
  UseSample("v1.db");
  const std::string file = folder.Path("b.json");
  EXPECT_EQ(Run({"export", file}).status, 0);
  const std::string good = ReadFile(file);
  EXPECT_EQ(Run({"export", "-"}).out, good);

  std::filesystem::remove_all(folder.Path("backups"));
  folder.Write("quadrille.db", "");
  const Outcome damaged = Run({"export", file});
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.err, HasSubstr("damaged"));
  EXPECT_EQ(ReadFile(file), good);

  EXPECT_THAT(Run({"export", file}).err, HasSubstr("b.earlier-1.json"));
  EXPECT_EQ(ReadFile(folder.Path("b.earlier-1.json")), good);
  EXPECT_EQ(Run({"import", "-"}, good).out, "Imported 6 games; 0 already here.\n");
}

TEST_F(DataCommands, ImportSaysHowABackupIsUsedAndThatWorks) {
  UseSample("v1.db");
  Run({"saves"});
  const std::string backup = folder.Path("backups/quadrille.db.backup-1");
  for (const Outcome& refused : {Run({"import", backup}), Run({"import", "-"}, ReadFile(backup))}) {
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("into an empty folder as quadrille.db"));
  }
  const TempFolder empty;
  empty.Write("quadrille.db", ReadFile(backup));
  const Outcome exported = RunQuadrille({"export", "-"}, "", {"QUADRILLE_HOME=" + empty.Path()});
  EXPECT_THAT(RunQuadrille({"import", "-"}, exported.out).out, HasSubstr("Imported 6 games"));
}

TEST_F(DataCommands, ARelativeDataHomeIsIgnoredUnlessADatabaseIsThere) {
  const std::string relative = std::filesystem::relative(folder.Path("data"));
  const Strings environment = {"QUADRILLE_HOME=", "XDG_DATA_HOME=" + relative,
                               "HOME=" + folder.Path()};
  EXPECT_EQ(RunQuadrille({"saves"}, "", environment).out, "");
  EXPECT_TRUE(std::filesystem::exists(folder.Path(".local/share/quadrille/quadrille.db")));
  EXPECT_FALSE(std::filesystem::exists(folder.Path("data")));
  std::filesystem::create_directories(folder.Path("data/quadrille"));
  folder.Write("data/quadrille/quadrille.db", ReadFile(SourcePath("tests/store/samples/v1.db")));
  EXPECT_EQ(Lines(RunQuadrille({"saves"}, "", environment).out).size(), 3);
}

}  // namespace
}  // namespace qd::cli
