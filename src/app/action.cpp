#include "app/action.h"

#include <fmt/core.h>

namespace qd::app {
namespace {

std::string_view NameOrNothing(std::optional<sudoku::InputMode> mode) {
  return mode ? modeNames.at(static_cast<std::size_t>(*mode)) : "";
}

}  // namespace

Action OnItem(std::string id, std::size_t index) {
  return {std::move(id), std::to_string(index + 1)};
}

Action SetField(std::string_view key, std::string_view value) {
  return {"dialog.set", fmt::format("{} {}", key, value)};
}

Action ClickCell(sudoku::Spot cell, sudoku::Pick pick, std::optional<sudoku::InputMode> mode,
                 int view) {
  const std::string_view how = pickNames.at(static_cast<std::size_t>(pick));
  return {"sudoku.click", fmt::format("{} {} {}", cell.Name(), how, NameOrNothing(mode)), view};
}

Action TypeDigit(int digit, std::optional<sudoku::InputMode> mode, int view) {
  return {"sudoku.digit", fmt::format("{} {}", digit, NameOrNothing(mode)), view};
}

Action MoveCursor(int rows, int columns, bool extend, int view) {
  return {extend ? "sudoku.extend" : "sudoku.move", fmt::format("{} {}", rows, columns), view};
}

Action SelectCells(sudoku::SpotSet cells) {
  Action action{"sudoku.select"};
  for (const sudoku::Spot cell : cells) action.argument += cell.Name() + ' ';
  return action;
}

Action OpenView(const sudoku::Region& region) { return {"view.open", region.Name()}; }

}  // namespace qd::app
