#pragma once

#include <set>
#include <vector>

#include "store/scores.h"
#include "store/tables.h"

namespace qd::store {

/// The runs of days in a row among these. A run that ended yesterday is still current.
Streak StreakOf(const std::set<Date>& days, Date today);

/// Works out the figures from the games, so there is no second copy that could disagree with them.
Scores ComputeScores(std::vector<StoredGame> games, Date today);

}  // namespace qd::store
