#include "terminal/sudoku/side_panel.h"

#include <fmt/core.h>

#include <algorithm>

#include "terminal/sudoku/arrangement.h"
#include "terminal/sudoku/cell_painter.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

using sudoku::InputMode;

constexpr int tallRows = 17;
constexpr int tallWidth = 29;
constexpr int leastHintRows = 7;

}  // namespace

Rect SidePanel::Draw(Page& page, Rect side, bool shared, Duration now) {
  if (shared) {
    const Rect top{side.x + 2, side.y, side.width - 3,
                   std::max(leastHintRows, side.height / 3) - 1};
    return side.Below(HasHint() ? DrawHint(page, top, now) : DrawFlatPad(page, top));
  }
  if (side.height >= tallRows + (HasHint() ? 2 * leastHintRows : 0)) {
    side = side.Below(DrawModes(page, side));
    side = side.Below(DrawTallPad(page, side));
  } else if (!HasHint()) {
    side = side.Below(DrawModes(page, side));
    side = side.Below(DrawFlatPad(page, side));
  }
  if (HasHint()) {
    DrawHint(page, side, now);
  } else {
    DrawTally(page, side);
  }
  return {};
}

bool SidePanel::HasHint() const {
  return controller_.GetTutor().Shown() != nullptr || controller_.GetTutor().Searching();
}

int SidePanel::DrawModes(Page& page, Rect area) {
  area.width = std::min(area.width - 1, tallWidth);
  DrawHeading(page, area, "Mode");
  int rows = 1;
  for (const ModeName& each : modeNames) {
    const Rect row = area.Row(rows++);
    const bool on = each.mode == controller_.Mode();
    if (on) page.Put(row.Origin(), U'▸', styles::accent);
    page.Write(row.After(2), each.name, on ? styles::accent : Style());
    page.Put({row.Right() - 1, row.y}, each.key, styles::muted);
    page.OnClick(row, [this, mode = each.mode] { controller_.SetMode(mode); });
  }
  return rows + 1;
}

int SidePanel::DrawTallPad(Page& page, Rect area) {
  area.width = std::min(area.width - 1, tallWidth);
  const bool colours = controller_.Mode() == InputMode::Colour;
  DrawHeading(page, area, colours ? "Colours" : "Digits left");
  const int step = area.width >= 26 ? 2 : 1;
  for (int digit = 1; digit <= 9; ++digit) {
    const Rect row = area.Row(digit);
    const Rect bar{row.x + 5, row.y, 9 * step, 1};
    const int left = game_.Paused() ? 9 : game_.Remaining(digit);
    if (controller_.PickedDigit() == digit) page.Put(row.Origin(), U'▸', styles::accent);
    page.Write(row.After(1), fmt::format(" {} ", digit), DigitStyle(digit));
    page.OnClick(row, [this, digit] { controller_.PressPad(digit); });
    if (colours) {
      page.Fill(bar, U' ', Style().On(Paint(digit)));
      page.Put({row.Right() - 1, row.y}, ColourLetter(digit), styles::muted);
      continue;
    }
    for (int place = 0; place < 9; ++place) {
      const bool filled = place < 9 - left;
      page.Put({bar.x + place * step, row.y}, filled ? U'■' : U'·',
               {!filled     ? Tone::Faint
                : left == 0 ? Tone::Good
                            : Tone::Frame});
    }
    if (game_.Paused()) continue;
    page.Put({row.Right() - 1, row.y}, left == 0 ? U'✓' : U'0' + left,
             left == 0 ? styles::good : styles::muted);
  }
  return 11;
}

int SidePanel::DrawFlatPad(Page& page, Rect area) {
  const int step = std::clamp((area.width - 5) / 9, 2, 4);
  for (int digit = 1; digit <= 9; ++digit) {
    const Rect key{area.x + (digit - 1) * step, area.y, step, 2};
    const int left = game_.Remaining(digit);
    page.Put(key.Origin(), U'0' + digit, DigitStyle(digit));
    if (!game_.Paused()) {
      page.Put(key.Row(1).Origin(), left == 0 ? U'✓' : U'0' + left,
               left == 0 ? styles::good : styles::muted);
    }
    page.OnClick(key, [this, digit] { controller_.PressPad(digit); });
  }
  if (step > 2) page.Write(area.Row(1).After(9 * step - 1), "left", styles::muted);
  return padRows;
}

void SidePanel::DrawTally(Page& page, Rect area) const {
  if (area.height < 4) return;
  area.width = std::min(area.width - 1, tallWidth);
  const sudoku::GameRecord& record = game_.Record();
  DrawHeading(page, area, "This game");
  int row = 1;
  for (const auto& [name, count] :
       {std::pair<const char*, std::size_t>{"Moves", record.history.Done()},
        {"Hints", record.tally.hints},
        {"Bookmarks", record.bookmarks.size()}}) {
    page.Write(area.Row(row).After(2), name);
    page.Write(area.Row(row++), std::to_string(count), styles::muted, Align::Right);
  }
}

int SidePanel::DrawHint(Page& page, Rect area, Duration now) {
  const sudoku::Tutor& tutor = controller_.GetTutor();
  const sudoku::Hint* hint = tutor.Shown();
  const std::string text =
      hint != nullptr ? tutor.Text() : fmt::format("Looking for a step {}", Spinner(now));
  if (std::exchange(hintText_, text) != text) scroller_.Rewind();
  DrawHeading(page, area,
              hint != nullptr ? fmt::format("Hint {} of {}", tutor.Stage() + 1, hint->stages.size())
                              : "Hint",
              styles::good);
  const std::vector<Paragraph> paragraphs{{text}};
  const int wanted = Scroller::Height(paragraphs, area.width) + 1;
  area.height = std::min(area.height, wanted);
  scroller_.Draw(page, area.Below(1), paragraphs);
  return std::max(area.height + 1, padRows);
}

Style SidePanel::DigitStyle(int digit) const {
  if (controller_.PickedDigit() == digit) return styles::badge;
  if (controller_.Mode() == InputMode::Colour) return styles::strong.On(Paint(digit));
  if (controller_.Highlight() == digit) return styles::strong.On(Tone::Highlight);
  return game_.Remaining(digit) == 0 && !game_.Paused() ? styles::muted : styles::strong;
}

}  // namespace qd::terminal
