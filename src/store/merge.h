#pragma once

#include "store/tables.h"

namespace qd::store {

/// Brings a game into the database, unless that has it already, and returns whether it did. The
/// game's id becomes its key there, which is another if the two have gone different ways, or
/// if the game is wanted `asSaved` and the database has it further on.
bool Merge(Tables& tables, WholeGame& incoming, bool asSaved);

}  // namespace qd::store
