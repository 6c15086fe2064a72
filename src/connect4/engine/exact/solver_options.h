#pragma once

#include <cstdint>
#include <functional>

#include "connect4/engine/book/book.h"

namespace qd::connect4 {

/// What the exact solver may use.
struct SolverOptions {
  /// The most that the table may take.
  std::size_t memoryBytes = std::size_t{256} << 20;
  int threads = 1;
  /// Ignored unless the board is 7x6.
  Book book;
  /// Takes the path for any processor even where a faster one would run.
  bool portable = false;
  /// Called often during a search, on the calling thread, with the positions searched so far.
  std::function<void(std::uint64_t positions)> onProgress;
  /// Hears, on any of the threads, of each bound on a position early enough for the book.
  std::function<void(const BookEntry& entry)> onProven;
};

}  // namespace qd::connect4
