#include "terminal/sudoku/view_set.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/text.h"
#include "terminal/sudoku/grid_painter.h"

namespace qd::terminal {

using sudoku::Cell;
using sudoku::Region;

namespace {

/// A letter, since a number would be lost among the digits of a board.
std::string TagOf(std::size_t number) { return {static_cast<char>('A' + (number - 1) % 26)}; }

}  // namespace

ViewSet::ViewSet(sudoku::Game& game, sudoku::Controller& controller,
                 std::function<void()> onContextMenu)
    : game_(game), controller_(controller), onContextMenu_(std::move(onContextMenu)) {
  views_.push_back(std::make_unique<BoardView>(game, Region()));
  for (const Region& region : Panes()) views_.push_back(std::make_unique<BoardView>(game, region));
}

void ViewSet::Open(const Region& region) {
  const std::size_t index = std::find(Panes().begin(), Panes().end(), region) - Panes().begin();
  if (index == Panes().size()) {
    views_.push_back(std::make_unique<BoardView>(game_, region));
    Record();
  }
  Focus(index + 1);
}

void ViewSet::Close(std::size_t number) {
  if (number == 0 || number >= views_.size()) return;
  views_.erase(views_.begin() + static_cast<std::ptrdiff_t>(number));
  Record();
  latestPane_ = std::min(latestPane_, std::max<std::size_t>(Panes().size(), 1) - 1);
  if (focused_ >= number) Focus(focused_ - 1);
}

void ViewSet::Focus(std::size_t number) {
  focused_ = number;
  if (number > 0) latestPane_ = number - 1;
  controller_.Confine(FocusedRegion());
}

void ViewSet::DrawMain(Page& page, const Arrangement& arrangement) {
  DrawView(page, 0, arrangement.board.Origin(), arrangement.scale);
}

void ViewSet::DrawPanes(Page& page, Rect area, const Arrangement& arrangement) {
  if (Panes().empty()) return;
  const Packing packing = Pack(area, Panes(), arrangement.scale, latestPane_);
  for (std::size_t index = 0; index < packing.places.size(); ++index) {
    DrawPane(page, packing.first + index + 1, packing.places[index]);
  }
  if (const auto hidden = std::ssize(Panes()) - std::ssize(packing.places); hidden > 0) {
    const Rect row = area.Row(-1).Inset(1, 0);
    page.Write(row, fmt::format("{}: Tab", Counted(hidden, "more view")), {Tone::Violet},
               Align::Right);
    const std::size_t next = (packing.first + packing.places.size()) % Panes().size();
    page.OnClick(row, [this, next] { Focus(next + 1); });
  }
  if (packing.places.empty() && focused_ > 0) {
    const Rect cover = arrangement.board.Below(-1);
    page.Fill(cover);
    page.OnPointer(cover, [](const Pointer&) { return true; });
    const Packing alone = Pack(cover, {&FocusedRegion(), 1}, arrangement.scale, 0);
    DrawPane(page, focused_, alone.places.at(0));
  }
}

void ViewSet::DrawView(Page& page, std::size_t number, Point origin, Scale scale) {
  const BoardLayout layout(views_[number]->GetRegion(), scale);
  views_[number]->Draw(page, origin, scale);
  if (game_.Record().solved) {
    for (int box = 1; number == 0 && box <= 9; ++box) {
      PaintOutline(page, origin, layout, {sudoku::RegionKind::Box, box}, Tone::Good);
    }
  } else if (number == 0) {
    for (std::size_t index = 0; index < Panes().size(); ++index) {
      if (Panes()[index].Digit() != 0) continue;
      PaintOutline(page, origin, layout, Panes()[index], Tone::Violet, TagOf(index + 1));
    }
  }
  const std::optional<Cell> cursor = controller_.Cursor();
  if (number == focused_ && game_.Active() && cursor && layout.GetRegion().Has(*cursor)) {
    PaintCursor(page, origin, layout, *cursor);
  }
  const Size size = layout.Extent();
  page.OnPointer({origin.x, origin.y, size.width, size.height}, [=, this](const Pointer& pointer) {
    const std::optional<Cell> cell = layout.CellAt(pointer.at - origin);
    return cell && OnPointer(number, *cell, pointer);
  });
}

void ViewSet::DrawPane(Page& page, std::size_t number, const PanePlace& place) {
  const Rect title = place.area.Row(0).After(2);
  const Style tag = styles::strong.On(Tone::Violet);
  const int used = page.Write(title, TagOf(number), tag);
  const std::string name = views_[number]->GetRegion().Name();
  page.Write(title.After(used + 1),
             views_[number]->GetRegion().Number() > 0 ? Capitalised(name) : name,
             number == focused_ ? styles::accent : styles::muted);
  if (number == focused_) page.Put(place.area.Origin(), U'▸', styles::accent);
  page.OnClick(title, [this, number] { Focus(number); });
  const Rect cross = title.After(title.width - 2);
  page.Write(cross, "×", styles::muted);
  page.OnClick(cross, [this, number] { Close(number); });
  DrawView(page, number, place.area.Below(1).Origin(), place.scale);
}

bool ViewSet::OnPointer(std::size_t number, Cell cell, const Pointer& pointer) {
  using enum Pointer::Kind;
  using sudoku::Pick;
  if (game_.Paused()) {
    if (pointer.kind == Press) game_.SetPaused(false);
  } else if (pointer.kind == Drag) {
    if (number == focused_ && controller_.Cursor() != cell) controller_.Click(cell, Pick::Add);
  } else if (pointer.kind == Press && pointer.again && controller_.Cursor() == cell) {
    if (controller_.PickedDigit() == 0) controller_.ToggleHighlight(game_.Values()[cell]);
  } else if (pointer.kind == Press) {
    Focus(number);
    controller_.Click(cell, pointer.control ? Pick::Toggle
                            : pointer.shift ? Pick::Add
                                            : Pick::Replace);
  } else if (pointer.kind == RightPress) {
    Focus(number);
    if (controller_.PickedDigit() != 0) {
      controller_.Click(cell, Pick::Replace, sudoku::InputMode::Centre);
    } else {
      if (!controller_.Selection().Has(cell)) controller_.Select({cell});
      onContextMenu_();
    }
  } else {
    return false;
  }
  return true;
}

void ViewSet::Record() {
  std::vector<Region> regions;
  for (std::size_t number = 1; number < views_.size(); ++number) {
    regions.push_back(views_[number]->GetRegion());
  }
  game_.SetViews(std::move(regions));
}

}  // namespace qd::terminal
