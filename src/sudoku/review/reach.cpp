#include "sudoku/review/reach.h"

#include <algorithm>

namespace qd::sudoku::review {
namespace {

using namespace std::chrono_literals;

void Narrow(BoardState& board, const HintStep& step) {
  for (const auto [cell, digit] : step.eliminations) board[cell].centre.Remove(digit);
  for (const auto [cell, digit] : step.placements) board[cell].centre = {digit};
}

}  // namespace

Allowance Allowance::For(std::optional<Duration> thought, Level level) {
  const Duration time = thought.value_or(1h);
  const Level inTime = time >= 60s ? Level::Extreme : time >= 30s ? Level::Expert : Level::Hard;
  return {.singles = time >= 20s ? 2 : 1,
          .basics = static_cast<int>(std::min<std::int64_t>(3 + time / 10s, 10)),
          .patterns = time >= 45s   ? 2
                      : time >= 10s ? 1
                                    : 0,
          .ceiling = std::min(inTime, std::max(level, Level::Hard))};
}

bool Reach::Finds(const BoardState& sound, Spot cell, Allowance allowance) {
  const SpotSet blanks = ValuesOf(sound).CellsWith(0);
  const PerSpot<DigitMask> candidates = CandidatesOf(sound, guide_.GetPuzzle().Rules());
  BoardState board = sound;
  for (const Spot blank : blanks) board[blank].centre = candidates[blank] - ruledOut_[blank];

  const BoardState start = board;
  while (board[cell].centre.Size() > 1) {
    BoardState ahead = board;
    const bool hasSingles = PlaceSingles(ahead, cell);
    if (ahead[cell].value != 0) break;
    if (allowance.basics > 0 && RuleOut(board, Level::Beginner, Level::Medium)) {
      --allowance.basics;
    } else if (allowance.singles > 0 && hasSingles) {
      --allowance.singles;
      board = std::move(ahead);
    } else if (allowance.patterns > 0 && RuleOut(board, Level::Hard, allowance.ceiling)) {
      // Whoever finds a pattern enters the digit that it yields, and not one further on.
      allowance = {.basics = 2, .patterns = allowance.patterns - 1, .ceiling = allowance.ceiling};
    } else {
      return false;
    }
  }
  for (const Spot blank : blanks) ruledOut_[blank] |= start[blank].centre - board[blank].centre;
  return true;
}

bool Reach::PlaceSingles(BoardState& board, Spot cell) const {
  const BoardState before = board;
  for (const Method& method : guide_.Patterns()) {
    if (!method.IsSingle() || board[cell].value != 0) break;
    for (const Deduction& single : guide_.AllSteps(before, method)) {
      for (const SpotDigit placed : single.hint.step.placements) {
        board[placed.cell].value = static_cast<std::uint8_t>(placed.digit);
      }
    }
  }
  return board != before;
}

bool Reach::RuleOut(BoardState& board, Level from, Level to) const {
  const BoardState before = board;
  for (const Method& method : guide_.Patterns()) {
    if (method.level < from || method.level > to) continue;
    for (const Deduction& found : guide_.AllSteps(before, method)) {
      // Singles are placed apart, since a person can hold few of them in mind.
      if (!method.IsSingle() || found.hint.step.placements.empty()) Narrow(board, found.hint.step);
    }
  }
  return board != before;
}

}  // namespace qd::sudoku::review
