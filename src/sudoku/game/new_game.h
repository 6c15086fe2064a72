#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/cancellation.h"
#include "sudoku/game/record.h"

// The ways in which a game begins. Any of them can take a moment, so it runs as a job.
namespace qd::sudoku {

/// A game on the puzzle that `generate` gives for that level and seed.
GameRecord RandomGame(Level level, std::uint64_t seed, CancelToken cancel = {});
/// A game on a new puzzle of that level, from a mix in which no family of techniques dominates.
GameRecord VariedGame(Level level, std::uint64_t seed, CancelToken cancel = {});

/// Every day has a puzzle of each of these levels, the same for everyone.
inline constexpr std::array dailyLevels = {Level::Easy, Level::Medium, Level::Hard};

/// The day's puzzle of one of dailyLevels. Without a level, the day's main one, as `--daily` gives.
GameRecord DailyGame(Date date, std::optional<Level> level = {}, CancelToken cancel = {});

/// A position, with its candidates noted, in which that technique is the next step.
GameRecord PracticeGame(std::string_view technique, std::uint64_t seed, CancelToken cancel = {});

/// A game on a position from a file, the clipboard or the keyboard. Throws Unplayable if it has no
/// solution, has nothing left to do, or came with a solution that is not one.
GameRecord GameFrom(const Position& position, CancelToken cancel = {});

/// Whether it is the first shipped puzzle, which is so near its end that its time would top the
/// table for ever.
bool IsWarmUp(const Grid& givens);
bool IsWarmUp(const Puzzle& puzzle);

/// The stored title of a day's puzzles.
std::string DailyTitle(Date date);

/// A stored title as the player reads it: those that the program gave are translated.
std::string TitleText(const std::string& title, std::optional<Date> daily);

/// What the player should be told when this game opens; usually nothing.
std::string OpeningNotice(const GameRecord& record);

}  // namespace qd::sudoku
