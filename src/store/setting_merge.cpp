#include "store/setting_merge.h"

#include "common/text.h"

namespace qd::store {
namespace {

/// Points and a deviation, which shrinks with the number of puzzles tried. Without asking for a
/// smaller one, an old export would take back the failures since.
bool IsBetterRating(std::string_view incoming, std::string_view here) {
  const auto theirs = Words(incoming);
  const auto ours = Words(here);
  if (theirs.size() != 2 || !ParseInteger(theirs[0]) || ParseInteger(theirs[1]) < 1) return false;
  return ours.size() != 2 || (ParseInteger(theirs[0]) >= ParseInteger(ours[0]) &&
                              ParseInteger(theirs[1]) < ParseInteger(ours[1]));
}

}  // namespace

bool Supersedes(std::string_view key, std::string_view incoming, std::string_view here) {
  if (key.starts_with("course.")) return ParseInteger(incoming) > ParseInteger(here);
  return key.starts_with("puzzles.rating@") && IsBetterRating(incoming, here);
}

}  // namespace qd::store
