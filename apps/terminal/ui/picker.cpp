#include "terminal/ui/picker.h"

#include <algorithm>

#include "common/translate.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

constexpr int labelAt = 4;
constexpr int detailGap = 3;

/// Values are given room to grow, so that the list keeps its size while they change.
int DetailWidth(const Item& item) {
  if (item.typed) return 36;
  if (item.adjust) return std::max(Width(item.detail), 16) + 4;
  return Width(item.detail.empty() ? item.description : item.detail);
}

/// Draws as much of a text's end as fits, with a cursor after it if it has the keys.
void DrawTyped(Canvas& canvas, Rect field, std::string_view text, bool focused) {
  std::u32string characters = Characters(text);
  std::string tail;
  for (int used = 0; !characters.empty() && used + 3 < field.width; characters.pop_back()) {
    used += Width(characters.back());
    tail.insert(0, Utf8(characters.back()));
  }
  constexpr Style style = Style{}.With(emphasis::underline);
  canvas.Fill(field, U' ', style);
  const int used = canvas.Write(field, (characters.empty() ? "" : "…") + tail, style);
  if (focused) canvas.Put({field.x + used, field.y}, U' ', styles::badge);
}

/// Draws facts with dots between them. Short of room, the first gives way: it is a name, which may
/// have any length.
void DrawFacts(Canvas& canvas, Rect row, std::string_view text, Style style) {
  constexpr int shortestName = 8;
  const std::size_t dot = std::min(text.find(" · "), text.size());
  const int room = row.width - Width(text.substr(dot));
  if (room < shortestName) {
    canvas.Write(row, text, style);
  } else {
    const int used = canvas.Write({row.x, row.y, room, 1}, text.substr(0, dot), style);
    canvas.Write(row.After(used), text.substr(dot), style);
  }
}

}  // namespace

Binding ListKeys(int shown, std::function<void(int rows)> move) {
  return {{key::down, key::up, 'j', 'k', key::tab, key::shift | key::tab, key::pageUp,
           key::pageDown, key::home, key::end},
          "↑↓",
          Tr("Move"),
          Tr("Move (also j, k, PgUp, PgDn, Home and End)"),
          [shown, move = std::move(move)](Key key) {
            constexpr int all = 1 << 30;
            if (key == key::home || key == key::end) return move(key == key::end ? all : -all);
            if (key == key::pageUp) return move(-shown);
            if (key == key::pageDown) return move(shown);
            move(Direction(key).y < 0 || key == (key::shift | key::tab) ? -1 : 1);
          }};
}

int FirstInSight(int first, int selected, int shown, int count) {
  first = std::max(std::min(first, selected), selected - shown + 1);
  return std::clamp(first, 0, std::max(0, count - shown));
}

void Picker::SetItems(std::vector<Item> items) {
  items_ = std::move(items);
  int details = labelWidth_ = 0;
  for (const Item& item : items_) {
    if (item.Selectable()) labelWidth_ = std::max(labelWidth_, Width(item.label));
    details = std::max(details, DetailWidth(item));
  }
  wanted_ = {labelAt + labelWidth_ + (details > 0 ? detailGap + details : 0) + 1, Count()};
  Select(selected_);
}

bool Picker::FitDescriptions(int width) {
  described_ = true;
  for (int index = 0; described_ && index < Count(); ++index) {
    const Item& item = items_[index];
    if (item.description.empty()) continue;
    const int column = DetailColumn(index, width);
    described_ = labelAt + Width(item.label) < column && column + Width(DetailOf(item)) <= width;
  }
  return described_;
}

void Picker::Draw(Surface& surface, Rect area) {
  if (area.height <= 0) return;
  shown_ = area.height;
  if (selected_ > 0 && !items_[selected_ - 1].Selectable())
    first_ = std::min(first_, selected_ - 1);
  first_ = FirstInSight(first_, selected_, shown_, Count());
  DrawScrollBar(surface, area, first_, Count());
  surface.OnWheel(area, [this](int step) { Select(selected_ + step, step); });
  if (Count() > shown_) area.width -= 2;
  for (int row = 0; row < shown_ && first_ + row < Count(); ++row) {
    DrawItem(surface, area.Row(row), first_ + row);
  }
}

Bindings Picker::Keys(std::string label) {
  if (selected_ < 0) return {};
  Bindings bindings{ListKeys(shown_, [this](int rows) { Move(rows); })};
  if (Count() == 1) bindings.clear();
  if (items_[selected_].adjust) {
    bindings.push_back({std::u32string(sidewaysKeys), "←→", Tr("Change"), "",
                        [this](Key key) { Activate(selected_, Direction(key).x); }});
  }
  if (items_[selected_].adjust || items_[selected_].typed) label.clear();
  bindings.push_back({{key::enter, ' '},
                      "",
                      std::move(label),
                      Tr("Choose (also a click, or the key before the item)"),
                      [this](Key) { Activate(selected_, 1); }});
  for (int index = 0; index < Count(); ++index) {
    if (items_[index].key == 0) continue;
    bindings.push_back(
        {.keys = {items_[index].key}, .run = [this, index](Key) { Activate(index, 1); }});
  }
  return bindings;
}

void Picker::Select(int index, int step) {
  selected_ = -1;
  for (const int way : {step, -step}) {
    for (int at = std::max(0, std::min(index, Count() - 1)); at >= 0 && at < Count(); at += way) {
      if (!items_[at].Selectable()) continue;
      selected_ = at;
      return;
    }
  }
}

void Picker::DrawItem(Surface& surface, Rect row, int index) {
  const Item& item = items_[index];
  if (!item.Selectable()) {
    DrawHeading(surface, row, item.label);
    return;
  }
  const bool selected = index == selected_;
  const Style plain{item.dim ? Tone::Muted : Tone::Default,
                    selected && !item.typed ? Tone::Selection : Tone::Default};
  const Style accent = styles::accent.On(plain.paper);
  surface.Fill(row, U' ', plain);
  if (selected) surface.Put(row.Origin(), U'▸', accent);
  if (item.key != 0) surface.Put({row.x + 2, row.y}, item.key, item.dim ? plain : accent);
  const bool alone = DetailOf(item).empty() && !item.typed && !item.adjust;
  const Rect detail = row.After(alone ? row.width : DetailColumn(index, row.width));
  surface.Write({row.x + labelAt, row.y, detail.x - (alone ? 0 : 1) - row.x - labelAt, 1},
                item.label, selected && !item.dim ? plain.Bold() : plain);
  if (item.typed) {
    DrawTyped(surface, detail, item.detail, selected);
  } else if (item.adjust && !item.dim) {
    surface.Write(detail, "‹ " + item.detail + " ›", Style{Tone::Entry}.On(plain.paper));
  } else {
    DrawFacts(surface, detail.After(item.adjust ? 2 : 0), DetailOf(item),
              styles::muted.On(plain.paper));
  }
  surface.OnPointer(row, [this, index, back = detail.x](const Pointer& pointer) {
    // A nudge of the mouse must not take the keys from someone who is typing.
    if (pointer.kind == Pointer::Kind::Move && !items_[selected_].typed) selected_ = index;
    if (pointer.kind != Pointer::Kind::Press) return false;
    selected_ = index;
    if (!items_[index].typed) Activate(index, std::abs(pointer.at.x - back) <= 1 ? -1 : 1);
    return true;
  });
}

const std::string& Picker::DetailOf(const Item& item) const {
  return item.detail.empty() && described_ ? item.description : item.detail;
}

int Picker::DetailColumn(int index, int width) const {
  if (wanted_.width <= width + 1) return labelAt + labelWidth_ + detailGap;
  // Short of room, each run of items has a column of its own, which labels and details share.
  while (index > 0 && items_[index - 1].Selectable()) --index;
  int labels = 0;
  int details = 0;
  for (; index < Count() && items_[index].Selectable(); ++index) {
    labels = std::max(labels, Width(items_[index].label));
    details = std::max(details, Width(DetailOf(items_[index])) + (items_[index].adjust ? 4 : 0));
  }
  return std::min(labelAt + labels + detailGap, std::max(width - details, width * 2 / 5));
}

void Picker::Move(int rows) {
  if (std::abs(rows) > 1) return Select(selected_ + rows, rows < 0 ? -1 : 1);
  do {
    selected_ = Cycled(selected_, rows, Count());
  } while (!items_[selected_].Selectable());
}

void Picker::Activate(int index, int step) {
  selected_ = index;
  const Item& item = items_[index];
  item.adjust ? item.adjust(step) : item.choose();
}

}  // namespace qd::terminal
