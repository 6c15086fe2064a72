#pragma once

#include <span>
#include <string>
#include <vector>

#include "connect4/board/marks.h"
#include "connect4/coach/game_report.h"

// What the coach has found, cut down to words and marks, so that whoever shows it needs no more of
// the coach.
namespace qd::connect4 {

/// A few sentences, and the marks that go with them.
struct Comment {
  std::string text;
  Marks marks;
};

/// The advice and the reason for a hint. Its first ghost, if it has any, is the hint's column.
Comment CommentOnHint(Engine& engine, const Board& board, const Hint& hint,
                      const PlayerNames& names, Seconds timeLimit, CancelToken cancel = {});

/// A move of a game. If its marks have a cross, they are for the board before the move.
struct MoveComment {
  Comment comment;
  bool quickLoss = false;
  /// As in MoveReason; empty for a move without a fault.
  std::vector<int> refutation;
  std::vector<int> betterLine;
};

struct GameComments {
  Review review;
  std::vector<MoveComment> moves;
  /// Each is whole sentences, or empty.
  std::string story;
  std::string accuracy;
};

/// A move whose reason the report lacks gets only its grade.
GameComments CommentOnGame(const Board& game, const GameReport& report, const PlayerNames& names);

struct PositionComments {
  /// The verdict and the idea in brief, and then the whole proof, a step to a sentence.
  Comment summary;
  std::vector<Comment> steps;
  /// Best play, as far as it is known.
  std::vector<int> line;
};

/// Takes what Explain does.
PositionComments CommentOnPosition(Engine& engine, const Board& board, const PlayerNames& names,
                                   Seconds timeLimit, CancelToken cancel = {},
                                   std::span<const int> along = {});

}  // namespace qd::connect4
