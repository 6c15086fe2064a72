#include "terminal/sudoku/view_set.h"

#include <algorithm>

#include "common/translate.h"
#include "terminal/sudoku/grid_painter.h"
#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

/// A letter, since a number would be lost among the digits of a board.
std::string TagOf(std::size_t place) { return {static_cast<char>('A' + (place - 1) % 26)}; }

/// Short of room, a rectangle goes by its corners alone.
std::string TitleOf(const app::SudokuView& view, int room) {
  const bool bare = view.region.Kind() == sudoku::RegionKind::Rectangle && Width(view.title) > room;
  return bare ? view.region.Name() : view.title;
}

}  // namespace

void ViewSet::Follow() {
  const auto placeOf = [this](int number) -> std::size_t {
    // The numbers rise, so the place of a view that has gone is that of the one before it.
    return std::ranges::upper_bound(open_, number, {}, &app::SudokuView::number) - open_.begin();
  };
  if (std::exchange(generation_, Game().generation) != Game().generation || open_ != Game().views) {
    const int focused = FocusedNumber();
    open_ = Game().views;
    regions_.clear();
    views_.clear();
    views_.push_back(std::make_unique<BoardView>(app_, Game().board));
    for (const app::SudokuView& view : open_) {
      views_.push_back(std::make_unique<BoardView>(app_, regions_.emplace_back(view.region)));
    }
    latestPane_ = std::min(latestPane_, std::max<std::size_t>(open_.size(), 1) - 1);
    focused_ = placeOf(focused);
    if (FocusedNumber() != focused) Focus(focused_);
  }
  if (Game().openedView != 0) Focus(placeOf(Game().openedView));
}

void ViewSet::Focus(std::size_t place) {
  focused_ = place;
  if (place > 0) latestPane_ = place - 1;
  app_.Do(app::MoveCursor(0, 0, true, FocusedNumber()));
}

void ViewSet::DrawMain(Surface& surface, const Arrangement& arrangement) {
  DrawView(surface, 0, arrangement.board.Origin(), arrangement.scale);
}

void ViewSet::DrawPanes(Surface& surface, Rect area, const Arrangement& arrangement) {
  if (Panes().empty()) return;
  const Packing packing = Pack(area, Panes(), arrangement.scale, latestPane_);
  for (std::size_t index = 0; index < packing.places.size(); ++index) {
    DrawPane(surface, packing.first + index + 1, packing.places[index]);
  }
  if (const auto hidden = std::ssize(Panes()) - std::ssize(packing.places); hidden > 0) {
    const Rect row = area.Row(-1).Inset(1, 0);
    surface.Write(row, TrPlural("{count} more view: Tab", "{count} more views: Tab", hidden),
                  {Tone::Violet}, Align::Right);
    const std::size_t next = (packing.first + packing.places.size()) % Panes().size();
    surface.OnClick(row, [this, next] { Focus(next + 1); });
  }
  if (packing.places.empty() && focused_ > 0) {
    const Rect cover = arrangement.board.Below(-1);
    surface.Fill(cover);
    surface.OnPointer(cover, [](const Pointer&) { return true; });
    const Packing alone = Pack(cover, {&regions_[focused_ - 1], 1}, arrangement.scale, 0);
    if (!alone.places.empty()) DrawPane(surface, focused_, alone.places.front());
  }
}

void ViewSet::DrawView(Surface& surface, std::size_t place, Point origin, Scale scale) {
  const app::SudokuPage& game = Game();
  const BoardLayout layout(views_[place]->GetRegion(), scale);
  views_[place]->Draw(surface, origin, scale, game.shapes);
  // A killer can be solved from its cages alone.
  if (game.paused && !game.rules.empty()) {
    const Size covered = layout.Extent();
    surface.Fill({origin.x, origin.y, covered.width, covered.height});
    PaintGrid(surface, origin, layout, {});
  }
  const sudoku::Tiling& tiling = game.board.GetTiling();
  if (place == 0 && game.solved) PaintOutline(surface, origin, layout, game.board, Tone::Good);
  for (int box = 1; place == 0 && game.solved && tiling.HasBoxes() && box <= tiling.size; ++box) {
    PaintOutline(surface, origin, layout, {sudoku::RegionKind::Box, box, tiling}, Tone::Good);
  }
  for (std::size_t index = 0; place == 0 && !game.solved && index < Panes().size(); ++index) {
    if (Panes()[index].Digit() != 0) continue;
    PaintOutline(surface, origin, layout, Panes()[index], Tone::Violet, TagOf(index + 1));
  }
  if (place == focused_ && !game.paused && !game.solved && game.cursor &&
      layout.GetRegion().Has(*game.cursor)) {
    PaintCursor(surface, origin, layout, views_[place]->Marks(), *game.cursor);
  }
  const Size size = layout.Extent();
  surface.OnPointer({origin.x, origin.y, size.width, size.height},
                    [=, this](const Pointer& pointer) {
                      if (const auto cell = layout.CellAt(pointer.at - origin))
                        OnPointer(place, *cell, pointer);
                      return true;
                    });
}

void ViewSet::DrawPane(Surface& surface, std::size_t place, const PanePlace& pane) {
  const Rect title = pane.area.Row(0).After(2);
  surface.Write(title, TagOf(place), styles::strong.On(Tone::Violet));
  surface.Write(title.Inset(2, 0), TitleOf(open_[place - 1], title.width - 4),
                place == focused_ ? styles::accent : styles::muted);
  if (place == focused_) surface.Put(pane.area.Origin(), U'▸', styles::accent);
  surface.OnClick(title, [this, place] { Focus(place); });
  const Rect cross = title.After(title.width - 2);
  surface.Write(cross, "×", styles::muted);
  surface.OnClick(cross, [this, place] { app_.Do({"view.close", "", NumberAt(place)}); });
  DrawView(surface, place, pane.area.Below(1).Origin(), pane.scale);
}

void ViewSet::OnPointer(std::size_t place, sudoku::Spot cell, const Pointer& pointer) {
  using enum Pointer::Kind;
  using sudoku::Pick;
  const auto click = [&](Pick pick, std::optional<sudoku::InputMode> mode = {}) {
    app_.Do(app::ClickCell(cell, pick, mode, FocusedNumber()));
  };
  if (Game().paused) {
    if (pointer.kind == Press) app_.Do({"sudoku.pause"});
  } else if (pointer.kind == Drag) {
    if (place == focused_ && Game().cursor != cell) click(Pick::Add);
  } else if (pointer.kind == Press && pointer.again && Game().cursor == cell) {
    if (Game().picked == 0) app_.Do({"sudoku.highlight", std::to_string(Game().values[cell])});
  } else if (pointer.kind == Press) {
    if (place != focused_) Focus(place);
    click(pointer.control ? Pick::Toggle : pointer.shift ? Pick::Add : Pick::Replace);
  } else if (pointer.kind == RightPress) {
    if (place != focused_) Focus(place);
    if (Game().picked != 0) return click(Pick::Replace, sudoku::InputMode::Centre);
    if (!Game().selection.Has(cell)) app_.Do(app::SelectCells({cell}));
    app_.Do({"view.choose"});
  }
}

}  // namespace qd::terminal
