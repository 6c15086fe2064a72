#include "cli/connect4/settings.h"

#include "common/translate.h"

namespace qd::cli {

using namespace connect4;

void Connect4Settings::DeclareBoard(Options& options) {
  shape.Declare(options);
  options.Json(json);
}

void Connect4Settings::DeclarePositions(Options& options) {
  options.Texts(
      "MOVES", moves,
      Tr("The columns played, as 4453, 4,4,10,3 or start; or cells, a link or a drawn board "
         "(default: stdin)"));
  options.Text("--file", file, "FILE", Tr("Read positions from this file: a line each, or drawn"));
}

void Connect4Settings::DeclareEngine(Options& options) {
  options.Number("--memory", memoryMib, EngineOptions::leastMemoryMib, EngineOptions::mostMemoryMib,
                 Tr("The most MiB for the solver's table (default: 256)"));
  options.Flag("--no-book", noBook, Tr("Search everything, without the opening book"));
  options.Threads(threads);
}

void Connect4Settings::DeclareTime(Options& options, const std::string& help) {
  options.Seconds("--time", seconds, help);
}

std::optional<Seconds> Connect4Settings::TimeLimit() const {
  if (seconds > 0) return Seconds(seconds);
  return std::nullopt;
}

Seconds Connect4Settings::TimeLimitOr(Seconds onOtherBoards) const {
  return TimeLimit().value_or(GetShape() == Shape{} ? noTimeLimit : onOtherBoards);
}

MoveRequest Connect4Settings::RequestFor(Level level, std::uint64_t seed) const {
  const bool unhurried = level == Level::Perfect && GetShape() == Shape{} && !TimeLimit();
  return {.level = level, .seed = seed, .timeLimit = unhurried ? noTimeLimit : TimeLimit()};
}

}  // namespace qd::cli
