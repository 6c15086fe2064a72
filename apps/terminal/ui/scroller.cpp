#include "terminal/ui/scroller.h"

#include <algorithm>

#include "common/translate.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

struct Line {
  std::string text;
  Style style;
  std::string_view term;
  int indent;
};

std::vector<Line> Lines(const std::vector<Paragraph>& text, int width) {
  int terms = 0;
  for (const Paragraph& paragraph : text) terms = std::max(terms, Width(paragraph.term));
  std::vector<Line> lines;
  for (const Paragraph& paragraph : text) {
    const int indent = paragraph.term.empty() ? 0 : terms + 2;
    std::string_view term = paragraph.term;
    if (paragraph.text.empty()) lines.push_back({"", {}, term, indent});
    for (std::string& line : Wrap(paragraph.text, width - indent)) {
      lines.push_back({std::move(line), paragraph.style, std::exchange(term, {}), indent});
    }
  }
  return lines;
}

}  // namespace

int Scroller::Height(const std::vector<Paragraph>& text, int width) {
  return static_cast<int>(Lines(text, width).size());
}

void Scroller::Draw(Surface& surface, Rect area, const std::vector<Paragraph>& text,
                    const Writer& write) {
  if (area.height <= 0) return;
  std::vector<Line> lines = Lines(text, area.width);
  overflows_ = std::ssize(lines) > area.height;
  if (overflows_) lines = Lines(text, area.width - 2);
  const int total = static_cast<int>(lines.size());
  shown_ = area.height;
  first_ = std::clamp(first_, 0, std::max(0, total - area.height));
  for (int row = 0; row < area.height && first_ + row < total; ++row) {
    const Line& line = lines[first_ + row];
    surface.Write(area.Row(row), line.term, styles::accent);
    if (write) {
      write(area.Row(row).After(line.indent), line.text, line.style);
    } else {
      surface.Write(area.Row(row).After(line.indent), line.text, line.style);
    }
  }
  DrawScrollBar(surface, area, first_, total);
  surface.OnWheel(area, [this](int step) { Scroll(3 * step); });
}

Binding Scroller::Keys() {
  return {{key::pageDown, key::pageUp, ']', '['},
          "[ ]",
          overflows_ ? Tr("Scroll") : "",
          Tr("Scroll a long text (also PgUp, PgDn and the wheel)"),
          [this](Key key) {
            Scroll((key == key::pageDown || key == ']' ? 1 : -1) * std::max(1, shown_ - 1));
          }};
}

}  // namespace qd::terminal
