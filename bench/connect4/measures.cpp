#include "measures.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <cstdlib>

#include "connect4/board/notation.h"
#include "connect4/engine/engine.h"
#include "connect4/engine/moves.h"
#include "support/files.h"
#include "support/paths.h"
#include "timings.h"

namespace qd::connect4::bench {
namespace {

double ChildrensSeconds() {
  rusage usage{};
  ::getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double TimeCommand(const std::string& command, const test::TempFolder& folder,
                   const std::string& answers) {
  const double start = ChildrensSeconds();
  const std::string line =
      fmt::format("{} <'{}' >'{}'", command, folder.Path("in"), folder.Path("out"));
  if (std::system(line.c_str()) != 0) throw std::runtime_error(command + " failed");
  if (test::ReadFile(folder.Path("out")) != answers) {
    throw std::runtime_error(command + " did not print the file's scores");
  }
  return ChildrensSeconds() - start;
}

}  // namespace

void Signature() {
  struct Part {
    Shape shape;
    int discs;
    int games;
  };
  std::uint64_t total = 0;
  for (const Part& part : {Part{{7, 6}, 12, 100}, Part{{9, 5}, 16, 100}, Part{{10, 6}, 28, 100}}) {
    Engine engine({.useBook = false});
    Random random(1);
    for (int game = 0; game < part.games; ++game)
      engine.Solve(RandomGame(part.shape, part.discs + game % 2, random));
    fmt::print("{} {}\n", part.shape.SizeName(), engine.Positions());
    total += engine.Positions();
  }
  fmt::print("signature {}\n", total);
}

void TimeMoves(int games, std::uint64_t seed) {
  Timings timings;
  Random random(seed);
  for (int game = 0; game < games; ++game) {
    const Token side = game % 2 == 0 ? Token::First : Token::Second;
    // The levels up to hard, and in place of the others, chance.
    const Level opponent = allLevels[1 + game / 2 % (allLevels.size() - 1)];  // Not the child.
    for (Board board; !board.IsOver();) {
      const std::vector<int> open = OpenColumns(board);
      int column = open[random.Below(static_cast<int>(open.size()))];
      if (board.ToMove() == side) {
        timings.Time(board, [&] {
          column = Engine().ChooseMove(board, {Level::Perfect, random.Next(), noTimeLimit});
        });
      } else if (opponent <= Level::Hard) {
        column = Engine().ChooseMove(board, {opponent, random.Next()});
      }
      board.Play(column);
    }
  }
  timings.Print("moves");
}

void TimeAnalysis(int positions, std::uint64_t seed) {
  Timings timings;
  Random random(seed);
  for (int index = 0; index < positions; ++index) {
    const Board board = RandomGame({}, 4 + index % 11, random);
    timings.Time(board, [&] { Engine().Analyse(board, noTimeLimit); });
  }
  timings.Print("analyses");
}

void Race(const std::string& path, int positions, const std::string& size,
          const std::string& peer) {
  std::vector<std::string> lines = test::Lines(test::ReadFile(path));
  lines.resize(std::min<std::size_t>(lines.size(), positions));
  std::string questions;
  std::string answers;
  for (const std::string& line : lines) {
    questions += line.substr(0, line.find(' ')) + '\n';
    answers += line + '\n';
  }
  const test::TempFolder folder;
  folder.Write("in", questions);
  const double ours =
      TimeCommand(fmt::format("'{}' connect4 solve --no-book --threads 1 --size '{}'",
                              test::ProgramPath("quadrille"), size),
                  folder, answers);
  const double theirs = TimeCommand(peer, folder, answers);
  fmt::print("{} positions: {:.3f} s against {:.3f} s, {:.1f} times as fast\n", lines.size(), ours,
             theirs, theirs / ours);
}

}  // namespace qd::connect4::bench
