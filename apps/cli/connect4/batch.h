#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "cli/connect4/settings.h"
#include "cli/progress.h"

namespace qd::cli {

/// One position for a Connect Four command to answer.
struct Question {
  /// Its moves as they were written if that is the game's own notation. Safe to print.
  std::string moves;
  connect4::Board board;
  /// Its place in the input, from 0.
  std::uint64_t index = 0;
};

/// Where an answer goes.
class AnswerWriter {
 public:
  /// A live reply is printed as it is written; any other is kept until its turn.
  AnswerWriter(bool live, Progress& progress) : live_(live), progress_(progress) {}

  void Add(const std::string& text);
  /// Says how far the answer has come.
  void ShowProgress(std::string_view label, int done, int total) {
    progress_.Update(label, done, total);
  }
  /// Prints what was kept.
  void Flush();

 private:
  bool live_;
  Progress& progress_;
  std::string kept_;
};

/// How a command wants its positions.
struct BatchStyle {
  /// Whether a finished game is a good record.
  bool takesFinished = false;
  /// Whether to take one position at a time, so that an answer can be shown while it is found.
  bool live = false;
};

using Answerer = std::function<void(const Question&, connect4::Engine&, AnswerWriter&)>;

/// Answers every position of the input in order. Positions that arrive together get a thread each;
/// one that comes alone gets them all.
Exit AnswerPositions(const Connect4Settings& settings, BatchStyle style, const Answerer& answer);

/// The members `"exact"`, `"score"` (null unless exact) and `"verdict"` of a JSON object.
std::string VerdictMembers(const connect4::Verdict& verdict);

/// Columns that count from 0, as a JSON list that counts from 1.
std::string JsonColumns(const std::vector<int>& columns);

/// "First player (X) to move."
std::string ToMoveText(const connect4::Board& board);

}  // namespace qd::cli
