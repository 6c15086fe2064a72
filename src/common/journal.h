#pragma once

#include <cstddef>
#include <string>

namespace qd {

/// Where a game writes itself down before it shows a change.
template <typename Record>
class Journal {
 public:
  virtual ~Journal() = default;

  /// Saves the record. The first `unchangedMoves` of its history are as they were at the last
  /// call. A failure must not throw: play goes on without saving.
  virtual void Save(const Record& record, std::size_t unchangedMoves) = 0;
  /// The key under which the game is saved.
  virtual std::string Id() const = 0;
};

}  // namespace qd
