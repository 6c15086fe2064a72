#include "connect4/coach/idea.h"

#include <array>

#include "common/translate.h"

namespace qd::connect4 {
namespace {

struct IdeaWords {
  std::string_view name;
  const char* title;
};

/// In the order of Idea.
constexpr auto ideaWords = std::to_array<IdeaWords>({
    {"search", Msg("Only search can tell")},
    {"win-in-one", Msg("Win in one")},
    {"double-threat", Msg("Double threat")},
    {"stacked-threats", Msg("Stacked threats")},
    {"forced-sequence", Msg("Forced sequence")},
    {"playing-under", Msg("Playing under a threat")},
    {"odd-threat", Msg("Odd threat")},
    {"even-threat", Msg("Even threat")},
    {"follow-up", Msg("Follow-up")},
    {"no-line-left", Msg("No line left")},
    {"missed-win", Msg("Missed win")},
    {"missed-block", Msg("Missed block")},
});

}  // namespace

std::string_view IdeaName(Idea idea) { return ideaWords[static_cast<int>(idea)].name; }

std::string IdeaTitle(Idea idea) { return Tr(ideaWords[static_cast<int>(idea)].title); }

}  // namespace qd::connect4
