#pragma once

#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

namespace qd {

/// The moves of a game: first those that stand, then those that were undone and can be redone.
template <typename Move>
class History {
 public:
  History() = default;
  /// A history in which the first `done` moves stand.
  History(std::vector<Move> moves, std::size_t done) : moves_(std::move(moves)), done_(done) {
    if (done_ > moves_.size()) throw std::invalid_argument("more moves stand than were made");
  }

  /// Adds a move, and forgets those that could have been redone.
  void Push(Move move) {
    moves_.resize(done_++);
    moves_.push_back(std::move(move));
  }
  /// Steps back over the latest move, and returns it. Needs CanUndo.
  const Move& Undo() { return moves_[--done_]; }
  /// Steps forward over the next move, and returns it. Needs CanRedo.
  const Move& Redo() { return moves_[done_++]; }

  bool CanUndo() const { return done_ > 0; }
  bool CanRedo() const { return done_ < moves_.size(); }
  /// How many moves stand.
  std::size_t Done() const { return done_; }
  /// All the moves, undone ones too.
  const std::vector<Move>& Moves() const { return moves_; }

  bool operator==(const History&) const = default;

 private:
  std::vector<Move> moves_;
  std::size_t done_ = 0;
};

}  // namespace qd
