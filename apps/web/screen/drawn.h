#pragma once

#include <nlohmann/json.hpp>

#include "web/screen/pictures.h"

namespace qd::web {

/// A picture, and if it is a board, its cells by rows.
struct Drawn {
  scene::Scene scene;
  nlohmann::json rows = nlohmann::json::array();

  /// `name` is the cell in an action's argument.
  void AddCell(int row, const std::string& name, const std::string& label, const scene::Rect& box,
               bool selected, bool cursor) {
    rows[row].push_back({name, label, box.x, box.y, box.width, box.height, selected, cursor});
  }
};

/// A view of the Sudoku in play; number 0 is the main board.
Drawn DrawView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish);
Drawn DrawDiagram(const app::Diagram& diagram, const PictureWish& wish);
int NoteInView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish,
               scene::Point point);

Drawn DrawRack(const app::ConnectFourPage& page, const PictureWish& wish);
Drawn DrawBareRack(const connect4::Board& board, const PictureWish& wish);

}  // namespace qd::web
