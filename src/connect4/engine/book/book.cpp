#include "connect4/engine/book/book.h"

#include <cstring>
#include <stdexcept>

#include "connect4/engine/exact/position.h"

namespace qd::embedded {
std::string_view Connect4Book();
}

namespace qd::connect4 {
namespace {

// From the top bit: 49 bits of key, 10 of range, 5 of work. A range is one of the pairs of scores
// from -21 to 21 with the lower first, of which there are 946.
constexpr int keyShift = 15;
constexpr int workBits = 5;
constexpr int topScore = 21;

constexpr int Triangle(int number) { return number * (number + 1) / 2; }

}  // namespace

std::uint64_t BookKey(const Board& board) {
  static const SmallGeometry geometry{Shape{}};
  return Position<SmallGeometry>::Of(geometry, board).MirrorKey(geometry);
}

std::uint64_t BookEntry::Pack() const {
  const Range held = range & Range{-topScore, topScore};
  const int pair = Triangle(held.upper + topScore) + held.lower + topScore;
  return key << keyShift | static_cast<std::uint64_t>(pair << workBits | std::min(work, 31));
}

BookEntry BookEntry::Unpack(std::uint64_t word) {
  const int pair = static_cast<int>(word % (1 << keyShift) >> workBits);
  int upper = 0;
  while (Triangle(upper + 1) <= pair) ++upper;
  return {.key = word >> keyShift,
          .range = {pair - Triangle(upper) - topScore, upper - topScore},
          .work = static_cast<int>(word % (1 << workBits))};
}

Book::Book(std::string_view bytes) : bytes_(bytes) {
  if (bytes.size() % sizeof(std::uint64_t) != 0) {
    throw std::invalid_argument("the opening book ends in the middle of an entry");
  }
}

Book Book::BuiltIn() { return Book(embedded::Connect4Book()); }

Range Book::Find(std::uint64_t key) const {
  std::size_t first = 0;
  std::size_t last = Size();
  while (first < last) {
    const std::size_t middle = first + (last - first) / 2;
    const std::uint64_t found = WordAt(middle) >> keyShift;
    if (found == key) return At(middle).range;
    if (found < key) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return {};
}

std::uint64_t Book::WordAt(std::size_t index) const {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes_.data() + index * sizeof word, sizeof word);
  return word;
}

}  // namespace qd::connect4
