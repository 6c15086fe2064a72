#include "terminal/ui/chrome.h"

#include <algorithm>
#include <array>

#include "terminal/ui/characters.h"

namespace qd::terminal {
namespace {

constexpr int keyGap = 2;

std::string BarName(const Binding& binding) {
  return binding.name.empty() ? KeyName(binding.keys.front()) : binding.name;
}

int BarWidth(const Binding& binding) { return Width(BarName(binding)) + 1 + Width(binding.label); }

void DrawKey(Surface& surface, Point at, const Binding& binding) {
  const Rect area{at.x, at.y, BarWidth(binding), 1};
  const int used = surface.Write(area, BarName(binding), styles::accent);
  surface.Write(area.After(used + 1), binding.label, styles::muted);
  surface.OnClick(area, [run = binding.run, key = binding.keys.front()] { run(key); });
}

}  // namespace

void DrawKeyBar(Surface& surface, const Bindings& bindings) {
  const Rect row = surface.Bounds().Row(surface.Bounds().height - 1);
  surface.Fill(row);
  int end = row.width - 1;
  for (const Binding& binding : bindings) end -= binding.pinned ? BarWidth(binding) + keyGap : 0;
  for (int x = end + keyGap; const Binding& binding : bindings) {
    if (!binding.pinned) continue;
    DrawKey(surface, {x, row.y}, binding);
    x += BarWidth(binding) + keyGap;
  }
  int x = 1;
  for (const Binding& binding : bindings) {
    if (binding.pinned || binding.label.empty() || x + BarWidth(binding) > end) continue;
    DrawKey(surface, {x, row.y}, binding);
    x += BarWidth(binding) + keyGap;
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

Rect DrawHeading(Canvas& canvas, Rect area, std::string_view heading, Style style) {
  std::vector<std::string> lines = Wrap(heading, area.width);
  if (lines.empty() || std::ssize(lines) > area.height) lines = {std::string(heading)};
  for (const std::string& line : lines) {
    const int used = canvas.Write(area, line, style);
    if (used > 0 && &line == &lines.back())
      canvas.Fill(area.Row(0).After(used + 1), U'─', styles::faint);
    area = area.Below(1);
  }
  return area;
}

void DrawScrollBar(Canvas& canvas, Rect area, int first, int total) {
  if (total <= area.height || area.height <= 0) return;
  const Rect bar = area.After(area.width - 1);
  const int length = std::max(1, area.height * area.height / total);
  const int top = (area.height - length) * first / (total - area.height);
  canvas.Fill(bar, U'│', styles::faint);
  canvas.Fill({bar.x, bar.y + top, 1, length}, U'┃', {Tone::Accent});
}

void DrawBar(Canvas& canvas, Point axis, int way, int halves, Style style) {
  for (int row = 1; halves > 0; ++row, halves -= 2) {
    canvas.Put(axis + Point{0, way * row}, halves > 1 ? U'█' : way < 0 ? U'▄' : U'▀', style);
  }
}

std::string Gauge(int width, std::int64_t done, std::int64_t total) {
  std::string gauge;
  for (int place = 1; place <= width; ++place) gauge += place * total <= done * width ? "█" : "·";
  return gauge;
}

std::string_view Spinner(Duration now) {
  constexpr std::array frames = {"•··", "·•·", "··•", "·•·"};
  return frames[now / spinnerStep % frames.size()];
}

}  // namespace qd::terminal
