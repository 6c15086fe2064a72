#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sudoku/board/region.h"
#include "sudoku/game/input_mode.h"

namespace qd::app {

/// Something that the player does. All that a front end can say to the application is one of these.
struct Action {
  /// A row of the table of actions, such as `sudoku.undo`.
  std::string id;
  /// As it would be typed after the action's word in line-by-line play. Lists count from 1.
  std::string argument;
  /// The number of the Sudoku view whose keys or pointer it came from; 0 for the main board.
  int view = 0;

  bool operator==(const Action&) const = default;
};

/// An action as a button, a menu's item or a line of help shows it.
struct Offer {
  Action action;
  std::string title;
  /// One line on what it does, or on the thing that it opens.
  std::string help;
  /// For a small button; the title if that is short enough.
  std::string label;
  /// The name of a picture, such as `undo`; often empty.
  std::string icon;
  /// How it is typed in line-by-line play, such as `note r3c3 4`; empty if it cannot be.
  std::string usage;
  bool enabled = true;
  /// Whether it is on, if it is a switch or one of several alternatives.
  std::optional<bool> checked;

  bool operator==(const Offer&) const = default;
};

/// Offers in groups, which a menu parts with lines.
using Menu = std::vector<std::vector<Offer>>;

/// An action on the item of a list that has this index, from 0.
Action OnItem(std::string id, std::size_t index);
/// Changes a field of the form on show.
Action SetField(std::string_view key, std::string_view value);
/// A click on a cell of a Sudoku, in the mode that a modifier key gives, or else the latched one.
Action ClickCell(sudoku::Spot cell, sudoku::Pick pick = sudoku::Pick::Replace,
                 std::optional<sudoku::InputMode> mode = {}, int view = 0);
/// A digit key; 0 erases. See also `sudoku.ten`.
Action TypeDigit(int digit, std::optional<sudoku::InputMode> mode = {}, int view = 0);
/// An arrow key on a Sudoku in play. With `extend` the selection grows.
Action MoveCursor(int rows, int columns, bool extend = false, int view = 0);
/// Selects these cells; none clears the selection.
Action SelectCells(sudoku::SpotSet cells);
/// Opens a view of the region, or points at the one that is open.
Action OpenView(const sudoku::Region& region);

/// The names of modes and picks in arguments, in the order of their enums.
inline constexpr std::array<std::string_view, 5> modeNames = {"digit", "centre", "corner", "colour",
                                                              "note-colour"};
inline constexpr std::array<std::string_view, 3> pickNames = {"replace", "add", "toggle"};

}  // namespace qd::app
