#include "terminal/study/time_line.h"

#include <algorithm>

#include "terminal/ui/chrome.h"

namespace qd::terminal {

void DrawTimeLine(Surface& surface, Rect area, const app::TimeLine& line,
                  const std::function<void(int place)>& seek) {
  static constexpr int span = app::TimeLine::span;
  constexpr std::array tones = {Tone::Error, Tone::Violet, Tone::Muted, Tone::Good};
  const int last = std::max(area.width - 1, 1);
  const auto column = [&](int place) { return area.x + (place * last + span / 2) / span; };
  const int axis = area.Bottom() - 1;
  surface.Fill(area.Row(area.height - 1), U'─', styles::muted);
  for (int x = 0; x <= last; ++x) {
    const int percent = line.filled.at(x * (line.filled.size() - 1) / last);
    DrawBar(surface, {area.x + x, axis}, -1, (percent * 2 * (area.height - 2) + 50) / 100,
            {Tone::Entry});
  }
  surface.Put({column(line.now), axis}, U'▲', styles::accent);
  // Pauses first, since they are wide and must not cover the rest.
  for (const bool wide : {true, false}) {
    for (const app::TimeMark& mark : line.marks) {
      if ((mark.from != mark.to) != wide) continue;
      for (int x = column(mark.from); x <= column(mark.to); ++x) {
        surface.Write({x, area.y, 1, 1}, mark.sign,
                      Style{tones.at(static_cast<int>(mark.kind))}.Bold());
      }
    }
  }
  surface.OnPointer(area, [area, last, seek](const Pointer& pointer) {
    if (pointer.kind != Pointer::Kind::Press && pointer.kind != Pointer::Kind::Drag) return false;
    seek(std::clamp((pointer.at.x - area.x) * span / last, 0, span));
    return true;
  });
}

}  // namespace qd::terminal
