#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "common/cancellation.h"
#include "connect4/board/board.h"
#include "connect4/board/level.h"
#include "connect4/engine/budget.h"
#include "connect4/engine/hint.h"
#include "connect4/engine/review.h"
#include "connect4/engine/verdict.h"

namespace qd::connect4 {

class Solver;

/// What an engine may use.
struct EngineOptions {
  static constexpr int leastMemoryMib = 1;
  static constexpr int mostMemoryMib = 65536;
  static constexpr int mostThreads = 256;

  /// The most that the exact solver's table may take. It is touched only as it is needed.
  int memoryMib = 256;
  bool useBook = true;
  /// The threads that share one long exact search.
  int threads = 1;
  /// Called many times a second during an exact search, on the calling thread, with the number of
  /// positions that the engine has searched so far.
  std::function<void(std::uint64_t positions)> onProgress;
};

/// How the computer is to choose a move.
struct MoveRequest {
  Level level = Level::Perfect;
  /// The same seed gives the same move, unless time runs out. One seed may serve a whole game.
  std::uint64_t seed = 0;
  /// By default under a second; five for the perfect level on 7x6, which seldom needs a tenth.
  std::optional<Seconds> timeLimit;
};

/// The computer player and analyst, for any shape of board. Cheap to construct, and faster for
/// being kept through a game. It takes one call at a time, from any thread. Every call throws
/// Cancelled within 50 ms of the request, and all but ReviewGame throw IllegalMove on a finished
/// game. Columns count from 0.
class Engine {
 public:
  using OnVerdict = std::function<void(int column, const Verdict& verdict)>;
  using OnReviewed = std::function<void(int done, int total)>;

  /// Throws std::invalid_argument for options out of range.
  explicit Engine(EngineOptions options = {});
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  /// The column that the computer plays.
  int ChooseMove(const Board& board, const MoveRequest& request, CancelToken cancel = {});

  /// A verdict on each column with room. `onVerdict` hears of each once, as it is found. Columns
  /// that are not solved within the limit get the verdict of a depth-limited search.
  Analysis Analyse(const Board& board, Seconds timeLimit = Seconds(5),
                   const OnVerdict& onVerdict = {}, CancelToken cancel = {});

  /// The best column that can be found within the limit, and why.
  Hint GiveHint(const Board& board, Seconds timeLimit = Seconds(1), CancelToken cancel = {});

  /// Grades every move that led to this board, finished or not.
  Review ReviewGame(const Board& game, Seconds timePerMove = Seconds(1),
                    const OnReviewed& onReviewed = {}, CancelToken cancel = {});

  /// The exact score for the player to move, however long it takes. Throws std::invalid_argument
  /// for a shape that the exact solver does not cover.
  int Solve(const Board& board, CancelToken cancel = {});
  /// As Solve, but only -1, 0 or 1, which is faster.
  int SolveWeakly(const Board& board, CancelToken cancel = {});

  /// The number of positions that the exact solver has searched on the present size of board.
  std::uint64_t Positions() const;
  /// The exact solver, with all that it has found so far, until another shape is asked about. Null
  /// if it does not cover the shape.
  Solver* SolverIfAny(const Shape& shape);

 private:
  Solver& SolverFor(const Shape& shape);

  EngineOptions options_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace qd::connect4
