#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/date.h"
#include "connect4/puzzles/rating.h"
#include "store/settings.h"

namespace qd::app {

/// What is kept of one player's Connect Four puzzles. A damaged value counts as none.
class PuzzleRecord {
 public:
  /// How many puzzles go by before one may come again.
  static constexpr std::size_t mostRemembered = 100;

  PuzzleRecord(store::Settings& settings, std::string player)
      : settings_(settings), player_(std::move(player)) {}

  connect4::PuzzleRating Rating() const;
  void SetRating(connect4::PuzzleRating rating);

  /// The keys of the latest puzzles that were tried or skipped.
  std::vector<std::uint64_t> Seen() const;
  void AddSeen(std::uint64_t key);

  /// The seed of the rated puzzle that waits, so that leaving it is no way round it. If there is
  /// none, it is `fresh` from now on.
  std::uint64_t WaitingSeed(std::uint64_t fresh);
  void DropWaitingSeed();

  bool SolvedDaily(Date date) const;
  void MarkDaily(Date date);

 private:
  std::vector<std::int64_t> Numbers(const std::string& key) const;
  void SetNumbers(const std::string& key, const std::vector<std::int64_t>& numbers);

  store::Settings& settings_;
  std::string player_;
};

}  // namespace qd::app
