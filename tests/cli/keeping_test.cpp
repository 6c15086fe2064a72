#include <gmock/gmock.h>

#include <csignal>
#include <thread>

#include "common/random.h"
#include "support/program.h"
#include "support/puzzles.h"

namespace qd::cli {
namespace {

using namespace test;
using testing::HasSubstr;
using testing::Not;

class Keeping : public testing::Test {
 public:
  Strings Home(const std::string& name = "home") const {
    return {"QUADRILLE_HOME=" + folder.Path(name)};
  }
  Outcome Run(const Strings& arguments, std::string_view input = {}) const {
    return RunQuadrille(arguments, input, Home());
  }

  TempFolder folder;
};

/// A board of 81 cells after that many moves of a script that never shows the same one twice.
std::string BoardAfter(int moves) {
  std::string board(81, '.');
  for (int move = 0; move < moves; ++move) board[move % 80] = "123456789"[move / 80 % 9];
  return board;
}

std::string ScriptedMove(int move) {
  return "r" + std::to_string(move % 80 / 9 + 1) + "c" + std::to_string(move % 80 % 9 + 1) + " " +
         std::to_string(move / 80 % 9 + 1) + "\n";
}

TEST_F(Keeping, EveryAcknowledgedMoveSurvivesAKill) {
  constexpr int burst = 3;
  Random random(1);
  int done = 0;
  Run({"sudoku", "play", BoardAfter(0)});
  for (int kill = 0; kill < 200; ++kill) {
    Program game({"sudoku", "play", "--resume"}, Home());
    game.Send("board\ntime\nnew ?\n");
    const Strings opening = Lines(game.ReadUntil("extreme.\n"));
    const std::string& board = opening.at(opening.size() - 3);
    const int acknowledged = done;
    while (done <= acknowledged + burst && board != BoardAfter(done)) ++done;
    ASSERT_EQ(board, BoardAfter(done)) << "after kill " << kill;

    for (int move = 0; move < burst; ++move) game.Send(ScriptedMove(done + move));
    for (int seen = random.Below(burst); seen > 0; --seen, ++done) game.ReadUntil("r9 |");
    std::this_thread::sleep_for(std::chrono::microseconds(random.Below(1500)));
    game.Signal(SIGKILL);
    const Outcome end = game.Finish();
    for (const std::string& line : Lines(end.out)) done += line.starts_with("r9 |") ? 1 : 0;
    ASSERT_THAT(end.err, Not(HasSubstr("quadrille:")));
  }
  EXPECT_GT(done, 150);
}

TEST_F(Keeping, TwoProgramsThatResumeOneGameLoseNothing) {
  Run({"sudoku", "play", BoardAfter(0)});
  Program one({"sudoku", "play", "--resume"}, Home());
  Program other({"sudoku", "play", "--resume"}, Home());
  one.ReadUntil("r9 |");
  other.ReadUntil("r9 |");
  for (int move = 0; move < 30; ++move) {
    one.Send(ScriptedMove(move));
    other.Send(ScriptedMove(80 + move));
  }
  EXPECT_THAT(one.Finish().err + other.Finish().err, Not(HasSubstr("quadrille:")));
  Strings boards;
  for (const std::string& save : Lines(Run({"saves"}).out)) {
    boards.push_back(
        Lines(Run({"sudoku", "play", "--game", save.substr(0, 8)}, "board").out).back());
  }
  const std::string rest(51, '.');
  EXPECT_THAT(boards, testing::UnorderedElementsAre(std::string(30, '1') + rest,
                                                    std::string(30, '2') + rest));
}

TEST_F(Keeping, NamesStayPlainText) {
  for (const std::string name : {"Robert'); --", "<b>x</b>", "=1+1", "数独", "\x1b[2J"}) {
    const std::string shown = name[0] == '\x1b' ? "\\x1b[2J" : name;
    const std::string out = Run({"sudoku", "play", easyPuzzle}, "name " + name).out;
    EXPECT_THAT(out, HasSubstr(shown));
    EXPECT_THAT(Lines(Run({"saves"}).out).at(0), testing::EndsWith("  " + shown));
  }
  std::string almost = easySolution;
  almost[0] = '.';
  Run({"sudoku", "play", almost, "--player", "\x1b]0;x\a"}, "r1c1 1\n");
  EXPECT_THAT(Run({"scores", "sudoku"}).out, HasSubstr("  \\x1b]0;x\\x07\n"));
  for (const Strings& command :
       {Strings{"scores", "--json"}, {"saves", "--json"}, {"export", "-"}}) {
    EXPECT_THAT(Run(command).out, testing::AllOf(HasSubstr("\\u001b"), Not(HasSubstr("\x1b"))));
  }
}

TEST_F(Keeping, GamesAreResumedRenamedAndDeleted) {
  EXPECT_EQ(Run({"connect4", "play", "--resume"}).status, 1);
  Run({"connect4", "play", "--two-players"}, "name early\n4\n5\n3\nundo\nname first");
  EXPECT_THAT(Run({"connect4", "play", "--resume"}, "redo\nmoves").out, HasSubstr("Moves: 453"));
  EXPECT_EQ(Run({"saves", "--rename", "first", "--to", "second"}).status, 0);
  EXPECT_EQ(Run({"saves", "--delete", "first"}).status, 1);
  EXPECT_EQ(Run({"saves", "--delete", "second"}).status, 0);
  EXPECT_EQ(Run({"saves"}).out, "");
}

TEST_F(Keeping, ScoresShowTheRecordAgainstALevel) {
  std::string stubborn;
  for (int move = 0; move < 42; ++move) stubborn += std::to_string(move / 6 + 1) + "\n";
  Run({"connect4", "play", "--colour", "red", "--level", "hard", "--seed", "1"}, stubborn);
  EXPECT_THAT(Run({"scores", "connect4"}).out, testing::ContainsRegex("hard +0 +0 +1 "));
}

TEST_F(Keeping, GamesTravelInFiles) {
  const std::string single = folder.Path("game.json");
  const std::string all = folder.Path("all.json");
  Run({"sudoku", "play", BoardAfter(0)}, ScriptedMove(0) + "save " + single);
  EXPECT_EQ(Lines(RunQuadrille({"sudoku", "play", single}, "board").out).back(), BoardAfter(1));
  EXPECT_EQ(RunQuadrille({"connect4", "play", "--open", single}).status, 1);
  EXPECT_EQ(Run({"export", all}).status, 0);
  EXPECT_EQ(RunQuadrille({"import", all}, "", Home("b")).out, "Imported 1 game; 0 already here.\n");
  EXPECT_EQ(RunQuadrille({"import", all}, "", Home("b")).out,
            "Imported 0 games; 1 already here.\n");
  EXPECT_THAT(Run({"import", folder.Write("bad.json", "{}")}).err, HasSubstr("bad.json: "));
}

TEST_F(Keeping, SavingOverwritesNeitherTheDatabaseNorSomeOtherFile) {
  const std::string notes = folder.Write("notes.txt", "milk");
  EXPECT_THAT(Run({"sudoku", "play", easyPuzzle}, "save " + notes).out, HasSubstr("left alone"));
  EXPECT_EQ(ReadFile(notes), "milk");
  EXPECT_EQ(Run({"export", folder.Path("home/quadrille.db")}).status, 1);
  EXPECT_EQ(Lines(Run({"saves"}).out).size(), 1);
}

TEST_F(Keeping, ANameComesBeforeAKeyAndAShortKeyIsNone) {
  Run({"sudoku", "play", easyPuzzle});
  const std::string key = Run({"saves"}).out.substr(0, 4);
  EXPECT_EQ(Run({"saves", "--delete", key.substr(0, 1)}).status, 1);
  Run({"sudoku", "play", hardPuzzle}, "name " + key);
  EXPECT_EQ(Lines(Run({"sudoku", "play", "--game", key}, "board").out).back(), hardPuzzle);
}

TEST_F(Keeping, TheDataFolderFollowsTheEnvironment) {
  RunQuadrille({"saves"}, "", {"QUADRILLE_HOME=", "XDG_DATA_HOME=" + folder.Path("data")});
  RunQuadrille({"saves"}, "", {"QUADRILLE_HOME=", "XDG_DATA_HOME=", "HOME=" + folder.Path()});
  EXPECT_NE(ReadFile(folder.Path("data/quadrille/quadrille.db")), "");
  EXPECT_NE(ReadFile(folder.Path(".local/share/quadrille/quadrille.db")), "");
}

}  // namespace
}  // namespace qd::cli
