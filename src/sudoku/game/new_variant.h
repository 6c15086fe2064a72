#pragma once

#include <cstdint>
#include <variant>

#include "common/cancellation.h"
#include "sudoku/game/record.h"
#include "sudoku/variant_generator/offers.h"

// The ways in which a game of any rules begins. What takes a CancelToken calls the engines for
// variants, and so belongs in a job.
namespace qd::sudoku {

struct Record;

/// A puzzle as someone brought it. A classic one with nothing more to it is a Position.
using AnyPosition = std::variant<Position, variants::Puzzle>;

/// What a record holds that is good, or that has no fault but to be a variant.
AnyPosition PositionIn(const Record& record);

/// A game on a new puzzle. Throws std::invalid_argument for a wish that cannot be met.
GameRecord VariantGame(const variants::Wish& wish, std::uint64_t seed, CancelToken cancel = {});

/// The kinds take turns as the day's variant, which is the same for everyone.
variants::Wish DailyWish(Date date);
GameRecord DailyVariantGame(Date date, CancelToken cancel = {});

/// GameFrom for any rules.
GameRecord GameFromVariant(const variants::Puzzle& position, CancelToken cancel = {});

/// JudgeEntry for any rules.
EntryVerdict JudgeVariant(const variants::Puzzle& position, CancelToken cancel = {});

}  // namespace qd::sudoku
