#pragma once

#include "app/app.h"
#include "scene/scene.h"

namespace qd::web {

/// What the page wants drawn, and how large.
struct PictureWish {
  /// `view`, `diagram`, `rack`, `rule-rack`, `banner-rack`, `disc`, `shape`, `rule-key`, `option`
  /// or `row`.
  std::string name;
  /// Which one, where there are several: a view's number, or an index.
  int index = 0;
  scene::Rect room;
  std::string theme;
  /// How far the win's wave or the latest disc's fall has come, from 0 to 1.
  double progress = 1;
  /// Whether the page still has what it was last given of this view.
  bool keeps = false;
};

/// A cell of a board, for the pointer and a screen reader.
struct DrawnCell {
  /// As in an action's argument.
  std::string name;
  std::string label;
  scene::Rect box;
  bool selected = false;
  bool cursor = false;
  /// A view's cells are painted one by one: this under the board's scene, and that over it.
  scene::Ink ground;
  scene::Scene content;
};

/// A picture, and if it is a board, its cells by rows. What the page keeps is left out.
struct Drawn {
  std::optional<scene::Scene> scene = scene::Scene();
  std::vector<std::vector<std::optional<DrawnCell>>> rows;
  /// What lies over the cells.
  scene::Scene over;
};

/// A view of the Sudoku in play; number 0 is the main board. With `changed` it draws only those
/// cells, and what lies over them.
Drawn DrawView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish,
               std::optional<sudoku::SpotSet> changed);
Drawn DrawDiagram(const app::Diagram& diagram, const PictureWish& wish);
int NoteInView(const app::App& app, const app::SudokuPage& page, const PictureWish& wish,
               scene::Point point);

Drawn DrawRack(connect4::RackLook look, const PictureWish& wish);
Drawn DrawBareRack(const connect4::Board& board, const PictureWish& wish);

}  // namespace qd::web
