#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "cli/connect4/shape_options.h"
#include "connect4/engine/engine.h"

namespace qd::cli {

/// The options that the Connect Four batch commands have in common.
struct Connect4Settings {
  /// Declares `--size`, `--connect` and `--json`.
  void DeclareBoard(Options& options);
  /// Declares MOVES and `--file`.
  void DeclarePositions(Options& options);
  /// Declares `--memory`, `--no-book` and `--threads`.
  void DeclareEngine(Options& options);
  /// Declares `--time`.
  void DeclareTime(Options& options, const std::string& help);

  /// Throws UsageError for a shape out of range.
  connect4::Shape GetShape() const { return shape.Get(); }
  /// What `--time` said, if it was given.
  std::optional<connect4::Seconds> TimeLimit() const;
  /// The same, and without it no limit on 7x6.
  connect4::Seconds TimeLimitOr(connect4::Seconds onOtherBoards) const;
  /// How a level is to move. On 7x6 the perfect level takes what time it needs, unless told.
  connect4::MoveRequest RequestFor(connect4::Level level, std::uint64_t seed) const;

  ShapeOptions shape;
  bool json = false;
  std::vector<std::string> moves;
  std::string file;
  std::int64_t memoryMib = connect4::EngineOptions().memoryMib;
  bool noBook = false;
  int threads = 1;
  double seconds = 0;
};

}  // namespace qd::cli
