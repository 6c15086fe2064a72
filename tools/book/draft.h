#pragma once

#include <mutex>
#include <string>
#include <unordered_map>

#include "connect4/engine/book/book.h"

namespace qd::connect4 {

/// A book that is being written. Any thread may call it.
class Draft {
 public:
  /// Starts from the entries of a book.
  explicit Draft(const Book& book);

  /// Adds to what is known of a position. Throws std::logic_error if the two contradict each other.
  void Add(const BookEntry& entry);
  Range Find(std::uint64_t key) const;
  /// The book's file, without the entries of least work if they do not all fit.
  std::string Bytes(std::size_t mostBytes = Book::mostBytes) const;

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, BookEntry> entries_;
};

/// A game that leads to the position with this key, or to its mirror image.
Board GameOfKey(std::uint64_t key);

}  // namespace qd::connect4
