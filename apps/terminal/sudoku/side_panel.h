#pragma once

#include <string>

#include "sudoku/game/controller.h"
#include "terminal/ui/scroller.h"

namespace qd::terminal {

/// An input mode as the player knows it.
struct ModeName {
  sudoku::InputMode mode;
  std::string_view name;
  /// The key that turns it on and off.
  Key key;
};

/// In the order of sudoku::InputMode.
inline constexpr std::array<ModeName, 5> modeNames = {{
    {sudoku::InputMode::Digit, "Digits", 'd'},
    {sudoku::InputMode::Centre, "Notes", 'n'},
    {sudoku::InputMode::Corner, "Corner notes", 'N'},
    {sudoku::InputMode::Colour, "Colours", 'c'},
    {sudoku::InputMode::NoteColour, "Note colours", 'C'},
}};

/// What stands beside the board: the modes, the digit pad with what is left, and the hint.
class SidePanel {
 public:
  SidePanel(const sudoku::Game& game, sudoku::Controller& controller)
      : game_(game), controller_(controller) {}

  /// Fills the side. With `shared` it takes as little as it can, and returns the rest.
  Rect Draw(Page& page, Rect side, bool shared, Duration now);
  /// Whether a hint is on show or being looked for.
  bool HasHint() const;
  /// The keys that scroll the hint.
  Binding ScrollKeys() { return scroller_.Keys(); }

 private:
  int DrawModes(Page& page, Rect area);
  int DrawTallPad(Page& page, Rect area);
  int DrawFlatPad(Page& page, Rect area);
  void DrawTally(Page& page, Rect area) const;
  int DrawHint(Page& page, Rect area, Duration now);
  Style DigitStyle(int digit) const;

  const sudoku::Game& game_;
  sudoku::Controller& controller_;
  Scroller scroller_;
  std::string hintText_;
};

}  // namespace qd::terminal
