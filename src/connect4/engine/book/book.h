#pragma once

#include <cstdint>
#include <string_view>

#include "connect4/board/board.h"
#include "connect4/engine/score.h"

namespace qd::connect4 {

/// The number that stands for a 7x6 position and its mirror image: Position::MirrorKey.
std::uint64_t BookKey(const Board& board);

/// What the book says of one 7x6 position and its mirror image.
struct BookEntry {
  std::uint64_t key = 0;
  Range range;
  /// The bit width of the number of positions that were searched for it, up to 31.
  int work = 0;

  /// The entry as the file holds it. Words sort as their keys do.
  std::uint64_t Pack() const;
  static BookEntry Unpack(std::uint64_t word);

  bool operator==(const BookEntry&) const = default;
};

/// Proven bounds on the scores of 7x6 positions that are costly to search. A view of bytes, which
/// must outlive it: little-endian words, one an entry, in rising order.
class Book {
 public:
  /// No entry has more discs than this.
  static constexpr int mostDiscs = 16;
  static constexpr std::size_t mostBytes = std::size_t{4} << 20;

  /// An empty book.
  Book() = default;
  /// Throws std::invalid_argument unless the bytes are whole entries.
  explicit Book(std::string_view bytes);
  /// The book that is built into the program.
  static Book BuiltIn();

  std::size_t Size() const { return bytes_.size() / sizeof(std::uint64_t); }
  BookEntry At(std::size_t index) const { return BookEntry::Unpack(WordAt(index)); }
  /// The range for a key, which is unbounded if the book does not have it.
  Range Find(std::uint64_t key) const;

 private:
  std::uint64_t WordAt(std::size_t index) const;

  std::string_view bytes_;
};

}  // namespace qd::connect4
