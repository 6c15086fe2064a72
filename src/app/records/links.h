#pragma once

#include <string>

namespace qd::app {

class Core;

/// Opens the puzzle or the game in a link to the page. False if the text is no such link.
bool OpenLink(Core& core, const std::string& text);

}  // namespace qd::app
