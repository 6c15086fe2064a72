#pragma once

#include <string>
#include <string_view>

#include "app/action.h"
#include "common/translate.h"

// An offer's words for the front ends that show only text.
namespace qd::app {

/// A title or label without the closing dots that promise a dialog.
inline std::string Undotted(const std::string& title) {
  constexpr std::string_view dots = "…";
  return title.substr(0, title.size() - (title.ends_with(dots) ? dots.size() : 0));
}

/// What it does, in a line that can stand alone. Its help may make sense only after its title.
inline std::string Explanation(const Offer& offer) {
  std::string title = Undotted(offer.title);
  if (offer.help.empty()) return title;
  if (offer.help.starts_with(title)) return offer.help;
  return Tr("{title}. {help}", Arg("title", title), Arg("help", offer.help));
}

}  // namespace qd::app
