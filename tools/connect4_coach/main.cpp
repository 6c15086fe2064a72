#include <fmt/core.h>

#include <map>

#include "connect4/board/notation.h"
#include "connect4/coach/game_report.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/generator.h"
#include "connect4_coach/games.h"
#include "connect4_coach/referee.h"
#include "tools/arguments.h"

namespace qd::connect4 {
namespace {

constexpr std::string_view usage =
    R"(Checks the Connect Four coach. Exits with 1 if anything is wrong.

  connect4-audit positions COUNT SEED DISCS [WxH]  explain positions of at least that many discs
  connect4-audit mistakes GAMES SEED               explain the moves that changed the outcome
  connect4-audit puzzles COUNT SEED                make puzzles of every level in turn

Games are between the levels from child to hard. Half the positions are from random moves instead.
)";

/// Counts cases by name, and reports the faulty ones.
class Tally {
 public:
  void Add(std::string_view name, const Board& board, const std::string& fault) {
    ++counts_[std::string(name)];
    ++total_;
    if (fault.empty()) return;
    ++faults_;
    fmt::print("WRONG {} {}: {}\n", FormatMoves(board), name, fault);
  }

  int Total() const { return total_; }

  void PrintShares() const {
    for (const auto& [name, count] : counts_) {
      fmt::print("{:>7} {:>5.1f}% {}\n", count, 100.0 * count / total_, name);
    }
  }

  /// Prints the shares, and returns the exit status.
  int Report(std::string_view what) const {
    PrintShares();
    fmt::print("{} {} checked, {} wrong\n", total_, what, faults_);
    return faults_ == 0 ? 0 : 1;
  }

 private:
  std::map<std::string, int> counts_;
  int total_ = 0;
  int faults_ = 0;
};

int CheckPositions(int count, Random random, int fewestDiscs, const Shape& shape) {
  Engine engine;
  Referee referee;
  Tally tally;
  for (int game = 0; tally.Total() < count; ++game) {
    const int discs = fewestDiscs + random.Below(shape.Cells() - 2 - fewestDiscs);
    Board board =
        game % 2 == 0 ? GameOfLevels(engine, shape, random) : RandomGame(shape, discs, random);
    if (board.IsOver()) board.TakeBack();
    for (; board.DiscCount() >= fewestDiscs && tally.Total() < count; board.TakeBack()) {
      // Random moves leave wins in one standing, which would crowd out the rest.
      if (game % 2 == 1 && WinningColumn(board, board.ToMove())) continue;
      const Explanation explanation = Explain(engine, board, {}, noTimeLimit);
      tally.Add(IdeaName(explanation.proof.idea), board,
                referee.Fault(board, explanation) + referee.FaultOfUnguidedProofs(board));
    }
  }
  fmt::print("{} proofs\n", referee.Proofs());
  return tally.Report("positions");
}

std::string LeadName(const Proof& proof) {
  if (proof.idea == Idea::Search) return "no idea";
  if (proof.lead.empty()) return "at once";
  const std::size_t most = (proof.lead.size() + 3) / 4 * 4;
  return fmt::format("after {} to {} discs", most - 3, most);
}

int CheckMistakes(int games, Random random) {
  Engine engine;
  Referee referee;
  Tally reasons;
  Tally reasonLeads;
  Tally positions;
  Tally positionLeads;
  for (int index = 0; index < games; ++index) {
    const Board game = GameOfLevels(engine, Shape(), random);
    const Review review = engine.ReviewGame(game, noTimeLimit);
    for (int discs = game.DiscCount() - 1; discs >= 0; --discs) {
      const ReviewedMove& move = review.moves[discs];
      if (move.grade != Grade::ThrewAwayWin && move.grade != Grade::LostDraw) continue;
      const Board board = FirstDiscs(game, discs);
      const MoveReason reason = ExplainMove(engine, board, move, {}, noTimeLimit);
      reasons.Add(IdeaName(reason.idea), board, referee.Fault(board, move, reason));
      reasonLeads.Add(LeadName(reason.proof), board, "");
      const Board after = After(board, move.column);
      if (after.IsOver()) continue;
      const Explanation explanation = Explain(engine, after, {}, noTimeLimit);
      positions.Add(IdeaName(explanation.proof.idea), after, referee.Fault(after, explanation));
      positionLeads.Add(LeadName(explanation.proof), after, "");
    }
  }
  reasonLeads.PrintShares();
  const int status = reasons.Report("mistakes");
  positionLeads.PrintShares();
  return positions.Report("positions after a mistake") | status;
}

int CheckPuzzles(int count, Random random) {
  Referee referee;
  Tally tally;
  for (int index = 0; index < count; ++index) {
    const Puzzle puzzle = GeneratePuzzle(
        {.seed = random.Next(), .level = allPuzzleLevels[index % allPuzzleLevels.size()]});
    tally.Add(fmt::format("{} {}", PuzzleLevelName(puzzle.level), PuzzleThemeName(puzzle.theme)),
              puzzle.BoardAfter(), referee.Fault(puzzle));
  }
  return tally.Report("puzzles");
}

int Run(const std::vector<std::string>& words) {
  const auto count = [&] { return NumberArgument(words[1], 1); };
  const auto random = [&] { return Random(NumberArgument(words[2], 0)); };
  if ((words.size() == 4 || words.size() == 5) && words[0] == "positions") {
    const Shape shape = words.size() == 5 ? Shape::Parse(words[4]) : Shape();
    return CheckPositions(count(), random(), NumberArgument(words[3], 1, shape.Cells() - 3), shape);
  }
  if (words.size() == 3 && words[0] == "mistakes") return CheckMistakes(count(), random());
  if (words.size() == 3 && words[0] == "puzzles") return CheckPuzzles(count(), random());
  fmt::print(stderr, "{}", usage);
  return 2;
}

}  // namespace
}  // namespace qd::connect4

int main(int argc, char** argv) {
  return qd::RunTool("connect4-audit", argc, argv, qd::connect4::Run);
}
