#pragma once

#include "terminal/context.h"
#include "terminal/sudoku/view_set.h"

// The dialogs over a Sudoku in play. They are closed before the controller and the views go.
namespace qd::terminal {

/// Offers a pane of every kind on the cursor's cell or the selection, and any other by name.
void OpenViewMenu(Context& context, sudoku::Controller& controller, ViewSet& views);

/// Sets, returns to and removes bookmarks.
void OpenBookmarks(Context& context, sudoku::Controller& controller);

/// Tells the result of a game that has just been won, and offers another.
void OpenVictory(Context& context);

}  // namespace qd::terminal
