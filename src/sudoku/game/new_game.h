#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/cancellation.h"
#include "sudoku/game/record.h"

// The ways in which a game begins. Any of them can take a moment, so a window runs it in a Task.
namespace qd::sudoku {

/// A game on a new puzzle of that level.
GameRecord RandomGame(Level level, std::uint64_t seed, CancelToken cancel = {});

/// The puzzle of the day, which is the same for everyone.
GameRecord DailyGame(Date date, CancelToken cancel = {});

/// A position, with its candidates noted, in which that technique is the next step.
GameRecord PracticeGame(std::string_view technique, std::uint64_t seed, CancelToken cancel = {});

/// A game on a position from a file, the clipboard or the keyboard. Throws Unplayable if it has no
/// solution, has nothing left to do, or came with a solution that is not one.
GameRecord GameFrom(const Position& position, CancelToken cancel = {});

/// What the player should be told when this game opens; usually nothing.
std::string OpeningNotice(const GameRecord& record);

}  // namespace qd::sudoku
