#include "terminal/ui/popup.h"

#include <algorithm>

#include "common/translate.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {

Popup::Popup(std::string title, std::vector<Paragraph> text, std::vector<Item> items,
             std::function<void()> close)
    : title_(std::move(title)), text_(std::move(text)), close_(std::move(close)) {
  picker_.SetItems(std::move(items));
}

void Popup::Draw(Surface& surface) {
  const int items = picker_.Wanted().height;
  // A list that may have to scroll needs two columns for its bar.
  const int bar = items > surface.Body().height / 2 ? 2 : 0;
  const int width = std::min(WantedWidth() + bar, surface.Body().width - 8);
  const bool described = picker_.FitDescriptions(width - bar);
  const int text = Scroller::Height(text_, width);
  const int gap = text > 0 && items > 0 ? 1 : 0;
  // Room for the longest note, so that the frame keeps its size as the selection moves.
  int notes = 0;
  for (const Item& item : picker_.Items()) {
    if (const Paragraph note = NoteOn(item, described); !note.text.empty()) {
      notes = std::clamp(Scroller::Height({note}, width) + 1, notes, surface.Body().height / 3);
    }
  }
  // The note's last row is the lower margin.
  const int height = text + gap + items + std::max(notes - 1, 0);
  const Rect frame = surface.Body().Centred({width + 6, height + 4});
  surface.Fade();
  surface.Fill(frame.Inset(-1, 0));
  DrawBox(surface, frame, title_);
  surface.OnPointer(surface.Bounds(), [this, frame](const Pointer& pointer) {
    if (pointer.kind == Pointer::Kind::Press && !frame.Has(pointer.at)) close_();
    return true;
  });

  const int margin = frame.height < height + 4 ? 1 : 2;
  Rect area = frame.Inset(3, margin);
  if (notes > 0) area.height -= notes - (margin - 1);
  const int above = std::min(text, area.height - gap - std::min(items, 4));
  scroller_.Draw(surface, {area.x, area.y, width, above}, text_);
  picker_.Draw(surface, area.Below(above + gap));
  if (notes == 0) return;
  const Paragraph note = NoteOn(picker_.Items()[picker_.Selected()], described);
  const std::vector<std::string> lines = Wrap(note.text, width);
  for (int row = 1; row < notes && row <= std::ssize(lines); ++row) {
    surface.Write(area.Row(area.height + row), lines[row - 1], note.style);
  }
}

Bindings Popup::Keys() {
  Bindings bindings = picker_.Keys(Tr("Choose"));
  Binding close{{key::escape, 'q'}, "", Tr("Close"), "", [this](Key) { close_(); }};
  if (picker_.Items().empty()) close.keys += {key::enter, ' ', '?', key::f1};
  Append(bindings, {scroller_.Keys(),
                    {.keys = std::u32string(directionKeys),
                     .run = [this](Key key) { scroller_.Scroll(Direction(key).y); }},
                    close});
  return bindings;
}

int Popup::WantedWidth() const {
  constexpr int prose = 48;
  constexpr int table = 76;
  int width = std::max({picker_.Wanted().width, Width(title_) + 2, 24});
  for (const Paragraph& paragraph : text_) {
    width =
        std::max(width, paragraph.term.empty() ? std::min(Width(paragraph.text), prose) : table);
  }
  for (const Item& item : picker_.Items())
    width = std::max(width, std::min(Width(item.note), prose));
  return std::min(width, 100);
}

Paragraph Popup::NoteOn(const Item& item, bool described) const {
  if (!error_.empty()) return {error_, styles::error};
  return {!described && item.note.empty() ? item.description : item.note, styles::muted};
}

}  // namespace qd::terminal
