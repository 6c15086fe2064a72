#include "terminal/ui/chrome.h"

#include <algorithm>
#include <array>

#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

constexpr int keyGap = 2;

int BarWidth(const Binding& binding) { return Width(binding.name) + 1 + Width(binding.label); }

void DrawKey(Page& page, Point at, const Binding& binding) {
  const Rect area{at.x, at.y, BarWidth(binding), 1};
  const int used = page.Write(area, binding.name, styles::accent);
  page.Write(area.After(used + 1), binding.label, styles::muted);
  if (!binding.clickable) return;
  page.OnClick(area, [run = binding.run, key = binding.keys.front()] { run(key); });
}

}  // namespace

void DrawTitleBar(Page& page, std::string_view title, std::string_view detail, int reserved) {
  const Rect row{1, 0, page.Bounds().width - 2 - reserved, 1};
  const int used = page.Write(row, title, styles::accent);
  page.Write(row.After(used + 2), detail, styles::muted);
}

void DrawKeyBar(Page& page, const Bindings& bindings, int pinned) {
  const Rect row = page.Bounds().Row(page.Bounds().height - 1);
  page.Fill(row);
  std::vector<const Binding*> shown;
  for (const Binding& binding : bindings) {
    if (!binding.label.empty()) shown.push_back(&binding);
  }
  int end = row.width - 1;
  for (; pinned > 0 && !shown.empty(); --pinned, shown.pop_back()) {
    end -= BarWidth(*shown.back());
    DrawKey(page, {end, row.y}, *shown.back());
    end -= keyGap;
  }
  int x = 1;
  for (const Binding* binding : shown) {
    if (x + BarWidth(*binding) > end) continue;
    DrawKey(page, {x, row.y}, *binding);
    x += BarWidth(*binding) + keyGap;
  }
}

void DrawBox(Canvas& canvas, Rect area, std::string_view title) {
  constexpr Style line{Tone::Accent};
  canvas.Fill(area, U'│', line);
  canvas.Fill(area.Inset(1, 0), U'─', line);
  canvas.Fill(area.Inset(1, 1));
  canvas.Put({area.x, area.y}, U'╭', line);
  canvas.Put({area.Right() - 1, area.y}, U'╮', line);
  canvas.Put({area.x, area.Bottom() - 1}, U'╰', line);
  canvas.Put({area.Right() - 1, area.Bottom() - 1}, U'╯', line);
  if (!title.empty())
    canvas.Write(area.Inset(2, 0), " " + std::string(title) + " ", styles::strong);
}

void DrawHeading(Canvas& canvas, Rect area, std::string_view heading, Style style) {
  const int used = canvas.Write(area, heading, style);
  if (used > 0) canvas.Fill(area.Row(0).After(used + 1), U'─', styles::faint);
}

void DrawScrollBar(Canvas& canvas, Rect area, int first, int total) {
  if (total <= area.height || area.height <= 0) return;
  const Rect bar = area.After(area.width - 1);
  const int length = std::max(1, area.height * area.height / total);
  const int top = (area.height - length) * first / (total - area.height);
  canvas.Fill(bar, U'│', styles::faint);
  canvas.Fill({bar.x, bar.y + top, 1, length}, U'┃', {Tone::Accent});
}

std::string_view Spinner(Duration now) {
  constexpr std::array frames = {"•··", "·•·", "··•", "·•·"};
  return frames[now / spinnerStep % frames.size()];
}

}  // namespace qd::terminal
