#include "terminal/ui/menu.h"

#include <algorithm>

#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

constexpr int labelAt = 4;
constexpr int detailGap = 3;
constexpr int arrowsWidth = 4;

}  // namespace

void Menu::SetItems(std::vector<MenuItem> items) {
  items_ = std::move(items);
  Select(selected_);
}

Size Menu::Wanted() const {
  const int details = Widest(&MenuItem::detail);
  const bool adjusts = std::any_of(items_.begin(), items_.end(),
                                   [](const MenuItem& item) { return item.adjust != nullptr; });
  // Values are given room to grow, so that the menu keeps its size while they change.
  const int values = adjusts ? std::max(details, 14) + arrowsWidth : details;
  return {labelAt + Widest(&MenuItem::label) + (values > 0 ? detailGap + values : 0) + 1, Count()};
}

void Menu::Draw(Page& page, Rect area) {
  if (area.height <= 0) return;
  shown_ = area.height;
  const bool underHeading = selected_ > 0 && !items_[selected_ - 1].Selectable();
  first_ = std::max(std::min(first_, selected_ - (underHeading ? 1 : 0)), selected_ - shown_ + 1);
  first_ = std::clamp(first_, 0, std::max(0, Count() - shown_));
  DrawScrollBar(page, area, first_, Count());
  page.OnWheel(area, [this](int step) { Select(selected_ + step, step); });
  if (Count() > shown_) area.width -= 2;
  // Where there is not room for both, labels and details share it.
  const int room = std::max(area.width - Widest(&MenuItem::detail) - 1, area.width * 2 / 5);
  const int detailAt = std::min(labelAt + Widest(&MenuItem::label) + detailGap, room);
  for (int row = 0; row < shown_ && first_ + row < Count(); ++row) {
    DrawItem(page, area.Row(row), first_ + row, detailAt);
  }
}

Bindings Menu::Keys(std::string label) {
  Bindings bindings;
  if (selected_ < 0) return bindings;
  const bool adjusts = items_[selected_].adjust != nullptr;
  bindings.push_back({{key::down, key::up, 'j', 'k', key::tab, key::shift | key::tab, key::pageUp,
                       key::pageDown, key::home, key::end},
                      "↑↓",
                      "move",
                      "Move (also j, k, PgUp, PgDn, Home and End)",
                      [this](Key key) { Move(key); }});
  if (adjusts) {
    bindings.push_back({{key::right, key::left, 'l', 'h'},
                        "←→",
                        "change",
                        "Change the value (also h and l)",
                        [this](Key key) { Activate(selected_, Direction(key).x); }});
  }
  bindings.push_back({{key::enter, ' '},
                      "Enter",
                      adjusts ? "" : std::move(label),
                      "Choose (also Space, a click, or the key before the item)",
                      [this](Key) { Activate(selected_, 1); }});
  for (int index = 0; index < Count(); ++index) {
    if (items_[index].key == 0) continue;
    bindings.push_back(
        {.keys = {items_[index].key}, .run = [this, index](Key) { Activate(index, 1); }});
  }
  return bindings;
}

void Menu::Select(int index, int step) {
  selected_ = -1;
  for (const int way : {step, -step}) {
    for (int at = std::max(0, std::min(index, Count() - 1)); at >= 0 && at < Count(); at += way) {
      if (!items_[at].Selectable()) continue;
      selected_ = at;
      return;
    }
  }
}

void Menu::DrawItem(Page& page, Rect row, int index, int detailAt) {
  const MenuItem& item = items_[index];
  if (!item.Selectable()) return DrawHeading(page, row, item.label);
  const bool selected = index == selected_;
  const Style plain{.paper = selected ? Tone::Selection : Tone::Default};
  const Style accent = styles::accent.On(plain.paper);
  page.Fill(row, U' ', plain);
  if (selected) page.Put(row.Origin(), U'▸', accent);
  if (item.key != 0) page.Put({row.x + 2, row.y}, item.key, accent);
  const Rect label{row.x + labelAt, row.y,
                   (item.detail.empty() ? row.width : detailAt - 1) - labelAt, 1};
  page.Write(label, item.label, selected ? plain.Bold() : plain);
  const Rect detail = row.After(detailAt);
  if (item.adjust) {
    page.Write(detail, "‹ " + item.detail + " ›", Style{Tone::Entry}.On(plain.paper));
  } else {
    page.Write(detail, item.detail, styles::muted.On(plain.paper));
  }
  page.OnPointer(row, [this, index, back = detail.x](const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::Move) selected_ = index;
    if (pointer.kind != Pointer::Kind::Press) return false;
    Activate(index, std::abs(pointer.at.x - back) <= 1 ? -1 : 1);
    return true;
  });
}

void Menu::Move(Key key) {
  if (key == key::home) return Select(0);
  if (key == key::end) return Select(Count(), -1);
  if (key == key::pageDown) return Select(selected_ + shown_);
  if (key == key::pageUp) return Select(selected_ - shown_, -1);
  const int step = Direction(key).y < 0 || key == (key::shift | key::tab) ? -1 : 1;
  do {
    selected_ = Cycled(selected_, step, items_.size());
  } while (!items_[selected_].Selectable());
}

void Menu::Activate(int index, int step) {
  selected_ = index;
  // A copy, since what it does may replace the items.
  const MenuItem item = items_[index];
  item.adjust ? item.adjust(step) : item.choose();
}

int Menu::Widest(std::string MenuItem::* text) const {
  int widest = 0;
  for (const MenuItem& item : items_) {
    if (item.Selectable()) widest = std::max(widest, Width(item.*text));
  }
  return widest;
}

}  // namespace qd::terminal
