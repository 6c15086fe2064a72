#include "connect4/course/drills.h"

#include <algorithm>

#include "connect4/board/notation.h"
#include "connect4/coach/best_play.h"
#include "connect4/coach/live_lines.h"
#include "connect4/coach/move_reason.h"
#include "connect4/coach/tactics.h"
#include "connect4/engine/analysis.h"
#include "connect4/engine/moves.h"
#include "connect4/puzzles/attempt.h"
#include "connect4/puzzles/plausible_game.h"

namespace qd::connect4 {
namespace {

/// A way to win by threats, and the tasks of making it and of stopping it.
struct Tactic {
  bool (*isIn)(const Proof& proof);
  /// The winner's discs, with the one that completes the line.
  int moves;
  const char* make;
  const char* stop;
};

bool IsOpenThree(const Proof& proof) {
  if (proof.idea != Idea::DoubleThreat || proof.lines.size() != 2) return false;
  const auto inBoth = [&](Slot slot) { return std::ranges::count(proof.lines[1], slot) != 0; };
  return std::ranges::count_if(proof.lines[0], inBoth) == 3;
}

constexpr Tactic openThree = {IsOpenThree, 2, Msg("{player} to move: win with an open three."),
                              Msg("{player} to move: do not let {other} make an open three.")};
constexpr Tactic doubleThreat = {
    [](const Proof& proof) { return proof.idea == Idea::DoubleThreat && !IsOpenThree(proof); }, 2,
    Msg("{player} to move: win with a double threat."),
    Msg("{player} to move: do not let {other} make a double threat.")};
constexpr Tactic stackedThreats = {
    [](const Proof& proof) { return proof.idea == Idea::StackedThreats; }, 2,
    Msg("{player} to move: win with stacked threats."),
    Msg("{player} to move: do not let {other} stack two threats.")};

constexpr Tactic SequenceOf(int moves) {
  return {[](const Proof& proof) { return proof.idea == Idea::ForcedSequence; }, moves,
          Msg("{player} to move: win with a forced sequence."), nullptr};
}

bool HasPlayableThreat(const Board& board) { return UrgentColumn(board).has_value(); }

/// Goes through plausible games until a position has what a drill needs. The solver is asked last,
/// since it costs most.
class DrillFinder {
 public:
  DrillFinder(Engine& engine, std::uint64_t seed, CancelToken cancel)
      : solver_(*engine.SolverIfAny(Shape())),
        random_(seed),
        budget_(noTimeLimit, cancel),
        cancel_(cancel) {}

  /// `upwards` allows a line in one column, which is the easiest to see.
  Exercise Complete(bool upwards) {
    return Find(6, 18, [&](const Board& board) -> Found {
      const auto column = WinningColumn(board, board.ToMove());
      if (!column || (!upwards && board.WouldWin(*column, board.ToMove(), Direction::Up)))
        return {};
      return Set(board, Msg("{player} to move: complete a line."), Standard::QuickestWin,
                 {*column});
    });
  }

  /// The threat is playable, or else there are two that must not be played under.
  Exercise Survive(bool playable) {
    return Find(7, 22, [&](const Board& board) -> Found {
      const Token other = Opponent(board.ToMove());
      if (WinningColumn(board, board.ToMove()) || HasPlayableThreat(board) != playable) return {};
      const auto fatal = [&](int column) { return WinningColumn(After(board, column), other); };
      const auto traps = CountColumns(board, [&](int column) { return fatal(column).has_value(); });
      if (traps < 2 || traps != QuickLosses(board)) return {};
      return Defence(board, Msg("{player} to move: do not let {other} win with the next disc."));
    });
  }

  Exercise MostLines(bool inTheMiddle) {
    return Find(2, 10, [&](const Board& board) -> Found {
      if (!AllThreats(board).empty()) return {};
      std::vector<int> columns = OpenColumns(board);
      const auto lines = [&](int column) { return LinesAhead(board, column).size(); };
      std::ranges::stable_sort(columns, std::greater(), lines);
      const int best = columns.front();
      // The count must be clear, and must not teach a move that the solver calls a mistake.
      if (lines(best) < lines(columns[1]) + 2 || (best == 3) != inTheMiddle) return {};
      if (ReviewMove(&solver_, board, best, budget_).grade != Grade::Best) return {};
      return Set(board,
                 Msg("{player} to move: take the cell on the most lines that {other} has not "
                     "spoilt."),
                 Standard::MostLines, {best});
    });
  }

  Exercise Make(const Tactic& tactic, int fewestDiscs, int mostDiscs) {
    return Find(fewestDiscs, mostDiscs, [&](const Board& board) -> Found {
      const auto proof = HasPlayableThreat(board) ? std::nullopt : ProofOf(tactic, board);
      if (!proof) return {};
      const int score = solver_.Solve(board, budget_).lower;
      if (Verdict::FromScore(board, score).moves != tactic.moves) return {};
      return Set(board, tactic.make, Standard::QuickestWin,
                 BestPlay(&solver_, budget_).Line(board, score, *proof));
    });
  }

  Exercise Stop(const Tactic& tactic, int fewestDiscs, int mostDiscs) {
    return Find(fewestDiscs, mostDiscs, [&](const Board& board) -> Found {
      if (HasPlayableThreat(board) || ProveByTactics(board, board.ToMove(), quickLossMoves))
        return {};
      const auto allows = [&](int column) {
        return ProofOf(tactic, After(board, column)).has_value();
      };
      const int traps = CountColumns(board, allows);
      if (traps < 4 || traps != QuickLosses(board)) return {};
      return Defence(board, tactic.stop);
    });
  }

  /// One move brings a strategy of that idea on the board, with at most that many pairs.
  Exercise Wait(Idea idea, Token player, const char* task, int mostPairs) {
    Exercise exercise = Find(14, 30, [&](const Board& board) -> Found {
      if (board.ToMove() != player || HasPlayableThreat(board)) return {};
      for (const int column : OpenColumns(board)) {
        if (!Brings(board, column, idea, mostPairs)) continue;
        // A near win would be found by its threats instead.
        constexpr int nearWin = 5;
        if (OpenColumns(board).size() < 4 || BestMove(board).verdict.moves <= nearWin ||
            Wins(board) > 2) {
          return {};
        }
        return Set(board, task, Standard::Outcome, {column});
      }
      return {};
    });
    exercise.plain = false;
    return exercise;
  }

  /// One of those openings, and then some rounds of a winning move and any reply.
  Exercise Open(std::initializer_list<const char*> openings, int rounds) {
    while (true) {
      Board board = ParseMoves(openings.begin()[random_.Below(std::ssize(openings))]);
      for (int round = 0; round < rounds; ++round) {
        board.Play(BestMove(board).column);
        board.Play(random_.Below(board.GetShape().width));
      }
      if (rounds > 0 && Wins(board) > 4) continue;
      return Set(board, Msg("{player} to move: keep the win."), Standard::Outcome,
                 {BestMove(board).column});
    }
  }

 private:
  using Found = std::optional<Exercise>;
  using Standard = Exercise::Standard;

  template <typename Try>
  Exercise Find(int fewestDiscs, int mostDiscs, const Try& attempt) {
    while (true) {
      cancel_.ThrowIfRequested();
      std::vector<Board> boards;
      for (Board game = PlausibleGame(random_, cancel_); game.DiscCount() >= fewestDiscs;
           game.TakeBack()) {
        if (game.DiscCount() <= mostDiscs) boards.push_back(game);
      }
      random_.Shuffle(boards);
      for (const Board& played : boards) {
        for (const Board& board : WithEachLastMove(played, random_)) {
          if (Found exercise = attempt(board)) return *exercise;
        }
      }
    }
  }

  template <typename Test>
  static int CountColumns(const Board& board, const Test& test) {
    return static_cast<int>(std::ranges::count_if(OpenColumns(board), test));
  }

  static Exercise Set(const Board& board, const char* task, Standard standard,
                      std::vector<int> solution) {
    const PlayerNames names = RedAndYellow();
    return {.board = board,
            .names = names,
            .task = Tr(task, Arg("player", names.Of(board.ToMove())),
                       Arg("other", names.Of(Opponent(board.ToMove())))),
            .standard = standard,
            .solution = std::move(solution),
            .plain = true};
  }

  static std::optional<Proof> ProofOf(const Tactic& tactic, const Board& board) {
    const auto proof = ProveByTactics(board, board.ToMove(), tactic.moves);
    const bool fits =
        proof && tactic.isIn(*proof) && std::ssize(proof->forced) == 2 * tactic.moves - 3;
    return fits ? proof : std::nullopt;
  }

  /// A threat that it wins with must be one that the move makes.
  static bool Brings(const Board& board, int column, Idea idea, int mostPairs) {
    const Board after = After(board, column);
    if (HasPlayableThreat(after)) return false;
    if (idea != Idea::FollowUp && AllThreats(after).size() <= AllThreats(board).size())
      return false;
    const auto proof = ProveByStrategy(after, Aim::Win);
    if (!proof || proof->idea != idea) return false;
    const auto isOld = [&](Slot slot) {
      return std::ranges::count(AllThreats(board), Threat{proof->player, slot}) != 0;
    };
    return PairsToRemember(proof->strategy) <= mostPairs &&
           std::ranges::none_of(proof->threats, isOld);
  }

  Advice BestMove(const Board& board) { return ExactAdvice(&solver_, board, budget_).value(); }

  /// How many columns win.
  int Wins(const Board& board) {
    return CountColumns(
        board, [&](int column) { return solver_.Reaches(board, column, 1, budget_).value(); });
  }

  /// How many columns let the other side win within three moves.
  int QuickLosses(const Board& board) {
    const int loss = -WinScore(Shape().Cells(), board.DiscCount() + 2 * quickLossMoves - 1);
    return CountColumns(board, [&](int column) {
      return !solver_.Reaches(board, column, loss + 1, budget_).value();
    });
  }

  /// A defence is worth finding only in a game that is not lost.
  Found Defence(const Board& board, const char* task) {
    const Advice best = BestMove(board);
    if (best.verdict.score < 0) return {};
    return Set(board, task, Standard::NoQuickLoss, {best.column});
  }

  Solver& solver_;
  Random random_;
  Budget budget_;
  CancelToken cancel_;
};

Exercise OpeningDrill(DrillFinder& finder, int number) {
  switch (number) {
    case 0:
      return finder.Open({"start", "44", "4444"}, 0);
    case 1:
      return finder.Open({"43", "45"}, 0);
    case 2:
      return finder.Open({"42", "46"}, 0);
    case 3:
      return finder.Open({"444444"}, 0);
    case 4:
      return finder.Open({"41", "47"}, 0);
    default:
      return finder.Open({"start"}, 1 + number % 2);
  }
}

}  // namespace

Exercise MakeDrill(Engine& engine, const DrillWish& wish, CancelToken cancel) {
  DrillFinder finder(engine, wish.seed, cancel);
  const int turn = wish.number % 5;
  const bool odd = turn % 2 == 1;
  const bool gentle = wish.number < 2;
  switch (wish.topic) {
    case Topic::Threats:
      return turn == 0 || turn == 2 ? finder.Complete(gentle) : finder.Survive(turn != 3);
    case Topic::Centre:
      return finder.MostLines(!odd);
    case Topic::OpenThrees:
      return odd ? finder.Stop(openThree, gentle ? 3 : 9, gentle ? 8 : 20)
                 : finder.Make(openThree, gentle ? 4 : 10, gentle ? 8 : 22);
    case Topic::DoubleThreats:
      return turn == 3 ? finder.Stop(doubleThreat, 10, 24)
                       : finder.Make(doubleThreat, 8, gentle ? 14 : 24);
    case Topic::StackedThreats:
      return turn == 3 ? finder.Stop(stackedThreats, 10, 24)
                       : finder.Make(stackedThreats, 8, gentle ? 16 : 24);
    case Topic::ForcedSequences:
      return finder.Make(SequenceOf(turn == 4 ? 4 : 3), 8, gentle ? 16 : 24);
    case Topic::OddAndEven:
      return odd ? finder.Wait(Idea::EvenThreat, Token::Second,
                               Msg("{player} to move: win with an even threat."), 0)
                 : finder.Wait(Idea::OddThreat, Token::First,
                               Msg("{player} to move: win with an odd threat."), 0);
    case Topic::FollowUp:
      return finder.Wait(Idea::FollowUp, Token::Second, Msg("{player} to move: win by follow-up."),
                         turn < 3 ? 0 : 1);
    case Topic::Opening:
      break;
  }
  return OpeningDrill(finder, wish.number);
}

}  // namespace qd::connect4
