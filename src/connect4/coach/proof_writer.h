#pragma once

#include <string>
#include <vector>

#include "connect4/coach/proof_text.h"

namespace qd::connect4 {

/// Collects the sentences of a proof, and keeps the board that they have got to.
class ProofWriter {
 public:
  ProofWriter(const Board& board, const Proof& proof, const PlayerNames& names)
      : board_(board),
        start_(board.DiscCount()),
        player_(names.Of(proof.player)),
        other_(names.Of(Opponent(proof.player))) {}

  const Board& GetBoard() const { return board_; }
  /// Plays a move, and returns where its disc lands.
  Slot Play(int column) { return {column, board_.Play(column)}; }

  void Add(std::string text, std::vector<Slot> cells = {}) {
    sentences_.push_back({std::move(text), board_.DiscCount() - start_, std::move(cells)});
  }

  /// The name of the one whom the proof favours.
  const std::string& Player() const { return player_; }
  const std::string& Other() const { return other_; }
  const std::vector<Statement>& Sentences() const { return sentences_; }

 private:
  Board board_;
  int start_;
  std::string player_;
  std::string other_;
  std::vector<Statement> sentences_;
};

/// Writes a proof by a strategy, once its lead is played.
void WriteStrategy(const Proof& proof, ProofWriter& writer);

}  // namespace qd::connect4
