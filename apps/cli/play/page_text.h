#pragma once

#include <string>
#include <vector>

#include "app/app.h"

// A page that is not a game in play, as text that is safe on a terminal.
namespace qd::cli {

/// What stays the same while the player is there; it may be empty.
std::string PageHeading(const app::App& app);
std::string PageBody(const app::App& app);
/// What can be typed there; it may be empty.
std::string PagePrompt(const app::App& app);

/// The line that lists what can be typed, and an offer as one of those with its title.
std::string CommandsLine(const std::vector<std::string>& commands);
std::string TitledCommand(const app::Offer& offer);

/// A line of help: how something is typed, and what it does.
std::string HelpLine(std::string_view usage, std::string_view help);

}  // namespace qd::cli
