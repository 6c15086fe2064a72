#pragma once

namespace qd::desktop {

class Screen;

/// Opens the list of the keys that work on a screen, made from its actions and its window's.
void ShowShortcuts(Screen& screen);

}  // namespace qd::desktop
