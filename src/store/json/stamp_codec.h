#pragma once

#include <string_view>

#include "store/json/field.h"
#include "store/json/json_text.h"
#include "sudoku/game/stamp.h"

// A move's stamp is a few more members at the start of its first change, where the first release
// passes over them.
namespace qd::store {

JsonObject EncodeStamp(const sudoku::Stamp& stamp);
/// For a board of that size. Throws BadData.
sudoku::Stamp DecodeStamp(const Field& change, int size);

/// The part of a stored move of either game that is the same with any stamp, or with none.
std::string_view WithoutStamp(std::string_view move);

}  // namespace qd::store
