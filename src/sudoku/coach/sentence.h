#pragma once

#include <string>
#include <string_view>

#include "common/translate.h"

// What the sentences of the classic coach and of the variants' have in common.
namespace qd::sudoku {

/// Whether a sentence is short enough to be a part of a step.
bool IsShort(std::string_view sentence);

/// The text with its first letter in upper case, unless it starts with a cell's name.
std::string Capitalised(std::string_view text);

/// `two` for 2, up to nine, and figures above that.
std::string NumberWord(int number);

/// TrPlural for a sentence that always speaks of two or more things, and so has one English form.
/// It may spell their count out as `{number}`.
template <typename... Args>
std::string TrSeveral(const char* sentence, int count, const Args&... args) {
  return TrPlural(sentence, sentence, count, Arg("number", NumberWord(count)), args...);
}

}  // namespace qd::sudoku
