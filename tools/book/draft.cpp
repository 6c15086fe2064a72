#include "draft.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

namespace qd::connect4 {
namespace {

constexpr Shape shape;

/// The bits of one column in a key: a 1 for each of the mover's discs, and one on top.
unsigned ColumnBits(std::uint64_t key, int column) {
  return key >> column * (shape.height + 1) & ((1U << (shape.height + 1)) - 1);
}

int HeightIn(std::uint64_t key, int column) {
  return static_cast<int>(std::bit_width(ColumnBits(key, column))) - 1;
}

/// Plays on towards the position, which holds that many discs. Says whether it got there.
bool PlayTowards(Board& board, std::uint64_t key, int discs) {
  if (board.DiscCount() == discs) return true;
  const unsigned moversTurn = (discs - board.DiscCount() + 1) % 2;
  for (int column = 0; column < shape.width; ++column) {
    const int row = board.Height(column);
    if (row >= HeightIn(key, column) || (ColumnBits(key, column) >> row & 1) != moversTurn)
      continue;
    board.Play(column);
    if (PlayTowards(board, key, discs)) return true;
    board.TakeBack();
  }
  return false;
}

}  // namespace

Draft::Draft(const Book& book) {
  for (std::size_t index = 0; index < book.Size(); ++index) Add(book.At(index));
}

void Draft::Add(const BookEntry& entry) {
  const std::lock_guard lock(mutex_);
  BookEntry& held = entries_[entry.key];
  held = {entry.key, held.range & entry.range, std::max(held.work, entry.work)};
  if (held.range.lower > held.range.upper) {
    throw std::logic_error(
        fmt::format("the bounds on position {:#x} contradict each other", entry.key));
  }
}

Range Draft::Find(std::uint64_t key) const {
  const std::lock_guard lock(mutex_);
  const auto found = entries_.find(key);
  return found == entries_.end() ? Range{} : found->second.range;
}

std::string Draft::Bytes(std::size_t mostBytes) const {
  std::vector<BookEntry> kept;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [key, entry] : entries_) kept.push_back(entry);
  }
  std::sort(kept.begin(), kept.end(), [](const BookEntry& a, const BookEntry& b) {
    return a.work != b.work ? a.work > b.work : a.key < b.key;
  });
  std::vector<std::uint64_t> words(std::min(kept.size(), mostBytes / sizeof(std::uint64_t)));
  for (std::size_t index = 0; index < words.size(); ++index) words[index] = kept[index].Pack();
  std::sort(words.begin(), words.end());
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(std::uint64_t)};
}

Board GameOfKey(std::uint64_t key) {
  int discs = 0;
  for (int column = 0; column < shape.width; ++column) discs += HeightIn(key, column);
  Board board;
  if (!PlayTowards(board, key, discs)) {
    throw std::invalid_argument(fmt::format("no game leads to position {:#x}", key));
  }
  return board;
}

}  // namespace qd::connect4
