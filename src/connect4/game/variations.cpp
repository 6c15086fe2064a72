#include "connect4/game/variations.h"

#include <algorithm>

namespace qd::connect4 {
namespace {

int SharedMoves(const std::vector<int>& one, const std::vector<int>& other) {
  return static_cast<int>(std::ranges::mismatch(one, other).in1 - one.begin());
}

bool StartsWith(const std::vector<int>& moves, const std::vector<int>& start) {
  return SharedMoves(moves, start) == std::ssize(start);
}

}  // namespace

Variations::Variations(const Board& position, std::string title)
    : lines_{{std::move(title), position.Moves()}}, board_(position) {}

std::span<const int> Variations::Ahead() const {
  return std::span(lines_[current_].moves).subspan(board_.DiscCount());
}

std::span<const int> Variations::BestAhead() const {
  const std::optional<int> from = lines_[current_].bestFrom;
  return from && *from <= board_.DiscCount() ? Ahead() : std::span<const int>();
}

int Variations::Fork(int line) const {
  int fork = 0;
  for (int other = 0; other < line; ++other) {
    fork = std::max(fork, SharedMoves(lines_[other].moves, lines_[line].moves));
  }
  return fork;
}

void Variations::GoTo(int line, int discs) {
  current_ = line;
  board_ = Board(board_.GetShape());
  for (const int column : lines_[line].moves) {
    if (board_.DiscCount() < discs) board_.Play(column);
  }
}

void Variations::Play(int column) {
  Board next = board_;
  next.Play(column);
  Reach(next);
}

void Variations::Reach(const Board& position) {
  const int count = static_cast<int>(lines_.size());
  for (int offset = 0; offset < count; ++offset) {
    const int line = (current_ + offset) % count;
    if (StartsWith(lines_[line].moves, position.Moves())) return GoTo(line, position.DiscCount());
  }
  Enter({.moves = position.Moves()}, position.DiscCount());
}

void Variations::FollowBest(const std::vector<int>& moves, std::string title) {
  Variation best{std::move(title), board_.Moves(), board_.DiscCount()};
  best.moves.insert(best.moves.end(), moves.begin(), moves.end());
  for (int line = 0; line < std::ssize(lines_); ++line) {
    if (lines_[line].bestFrom == best.bestFrom && lines_[line].moves == best.moves) {
      return GoTo(line, board_.DiscCount());
    }
  }
  Enter(std::move(best), board_.DiscCount());
}

void Variations::Enter(Variation line, int discs) {
  const Variation& present = lines_[current_];
  const bool lengthens = present.title.empty() && StartsWith(line.moves, present.moves);
  if (!lengthens) {
    current_ = static_cast<int>(lines_.size());
    lines_.emplace_back();
  }
  lines_[current_] = std::move(line);
  GoTo(current_, discs);
}

}  // namespace qd::connect4
