#include "app/puzzles/puzzle_record.h"

#include <algorithm>
#include <cmath>

#include "common/text.h"

namespace qd::app {
namespace {

constexpr const char* puzzleRatingKey = "puzzles.rating";
constexpr const char* seenPuzzlesKey = "puzzles.seen";
constexpr const char* waitingSeedKey = "puzzles.seed";

std::string DailyPuzzleKey(Date date) { return "puzzles.daily." + date.ToString(); }

}  // namespace

connect4::PuzzleRating PuzzleRecord::Rating() const {
  constexpr std::int64_t mostPoints = 9999;
  const std::vector<std::int64_t> numbers = Numbers(puzzleRatingKey);
  const connect4::PuzzleRating initial;
  if (numbers.size() != 2 || numbers[1] < 1) return initial;
  return {static_cast<double>(std::clamp<std::int64_t>(numbers[0], 0, mostPoints)),
          std::min(static_cast<double>(numbers[1]), initial.deviation)};
}

void PuzzleRecord::SetRating(connect4::PuzzleRating rating) {
  SetNumbers(puzzleRatingKey, {std::lround(rating.points), std::lround(rating.deviation)});
}

std::vector<std::uint64_t> PuzzleRecord::Seen() const {
  const std::vector<std::int64_t> keys = Numbers(seenPuzzlesKey);
  return {keys.begin(), keys.end()};
}

void PuzzleRecord::AddSeen(std::uint64_t key) {
  std::vector<std::int64_t> keys = Numbers(seenPuzzlesKey);
  keys.insert(keys.begin(), static_cast<std::int64_t>(key));
  keys.resize(std::min(keys.size(), mostRemembered));
  SetNumbers(seenPuzzlesKey, keys);
}

std::uint64_t PuzzleRecord::WaitingSeed(std::uint64_t fresh) {
  const std::vector<std::int64_t> seeds = Numbers(waitingSeedKey);
  if (!seeds.empty()) return seeds.front();
  SetNumbers(waitingSeedKey, {static_cast<std::int64_t>(fresh)});
  return fresh;
}

void PuzzleRecord::DropWaitingSeed() { SetNumbers(waitingSeedKey, {}); }

bool PuzzleRecord::SolvedDaily(Date date) const { return !Numbers(DailyPuzzleKey(date)).empty(); }

void PuzzleRecord::MarkDaily(Date date) { SetNumbers(DailyPuzzleKey(date), {1}); }

std::vector<std::int64_t> PuzzleRecord::Numbers(const std::string& key) const {
  const std::string text = settings_.GetFor(player_, key);
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : Words(text)) {
    const std::optional<std::int64_t> number = ParseInteger(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

void PuzzleRecord::SetNumbers(const std::string& key, const std::vector<std::int64_t>& numbers) {
  std::string text;
  for (const std::int64_t number : numbers) {
    text += (text.empty() ? "" : " ") + std::to_string(number);
  }
  settings_.SetFor(player_, key, text);
}

}  // namespace qd::app
