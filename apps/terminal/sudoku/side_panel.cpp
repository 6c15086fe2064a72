#include "terminal/sudoku/side_panel.h"

#include <algorithm>

#include "common/translate.h"
#include "terminal/key_map.h"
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

Rect SidePanel::Draw(Surface& surface, Rect side, bool shared, Duration now) {
  // A step's reasons need all the room, and no pad.
  const bool reasons = Game().hint && Game().hint->next;
  if (shared) {
    const Rect top{side.x + 2, side.y, side.width - 3,
                   Game().hint ? side.height : std::max(leastHintRows, side.height / 3) - 1};
    return side.Below(Game().hint ? DrawHint(surface, top, now) : DrawFlatPad(surface, top));
  }
  if (!rules_.Empty()) {
    const bool roomy = side.height >= 2 * tallRows && !reasons;
    if (roomy) side = side.Below(DrawModes(surface, side));
    if (roomy || !Game().hint) side = side.Below(DrawFlatPad(surface, side));
    if (Game().hint) side = side.Below(DrawHint(surface, side, now));
    if (side.height > 2) rules_.Draw(surface, side);
    return {};
  }
  if (!reasons && side.height >= tallRows + (Game().hint ? 2 * leastHintRows : 0)) {
    side = side.Below(DrawModes(surface, side));
    side = side.Below(DrawTallPad(surface, side));
  } else if (!Game().hint) {
    side = side.Below(DrawModes(surface, side));
    side = side.Below(DrawFlatPad(surface, side));
  }
  if (Game().hint) {
    DrawHint(surface, side, now);
  } else {
    DrawTally(surface, side);
  }
  return {};
}

int SidePanel::DrawModes(Surface& surface, Rect area) {
  area.width = std::min(area.width - 1, tallWidth);
  DrawHeading(surface, area.Row(0), Tr("Mode"));
  int rows = 1;
  for (const app::Offer& mode : Game().modes) {
    const Rect row = area.Row(rows++);
    if (mode.checked == true) surface.Put(row.Origin(), U'▸', styles::accent);
    surface.Write(row.Inset(2, 0), mode.label, mode.checked == true ? styles::accent : Style());
    if (const Key key = ListedKeyOf(mode.action.id); key != 0) {
      surface.Put({row.Right() - 1, row.y}, key, styles::muted);
    }
    surface.OnClick(row, [this, action = mode.action] { screen_.Do(action); });
  }
  return rows + 1;
}

int SidePanel::DrawTallPad(Surface& surface, Rect area) {
  area.width = std::min(area.width - 1, tallWidth);
  const bool colours = Game().mode == InputMode::Colour;
  DrawHeading(surface, area.Row(0), colours ? Tr("Colours") : Tr("Digits left"));
  const int step = area.width >= 26 ? 2 : 1;
  for (int digit = 1; digit <= 9; ++digit) {
    const Rect row = area.Row(digit);
    const Rect bar{row.x + 5, row.y, 9 * step, 1};
    const int left = Game().paused ? 9 : Game().remaining[digit - 1];
    if (Game().picked == digit) surface.Put(row.Origin(), U'▸', styles::accent);
    surface.Write(row.After(1), fmt::format(" {} ", digit), DigitStyle(digit));
    surface.OnClick(row, [this, digit] { screen_.Do({"sudoku.pad", std::to_string(digit)}); });
    if (colours) {
      surface.Fill(bar, U' ', Style().On(Paint(digit)));
      surface.Put({row.Right() - 1, row.y}, ColourLetter(digit), styles::muted);
      continue;
    }
    for (int place = 0; place < 9; ++place) {
      const bool filled = place < 9 - left;
      surface.Put({bar.x + place * step, row.y}, filled ? U'■' : U'·',
                  {!filled     ? Tone::Faint
                   : left == 0 ? Tone::Good
                               : Tone::Frame});
    }
    if (Game().paused) continue;
    surface.Put({row.Right() - 1, row.y}, left == 0 ? U'✓' : U'0' + left,
                left == 0 ? styles::good : styles::muted);
  }
  return 11;
}

int SidePanel::DrawFlatPad(Surface& surface, Rect area) {
  const int keys = Game().keys;
  const bool wide = keys > sudoku::classicSize;
  const int step = wide ? 3 : std::clamp((area.width - 5) / 9, 2, 4);
  const int perRow = wide ? std::max(1, area.width / step) : keys;
  const bool shapes = Game().shapes && Game().mode != InputMode::Colour && surface.Able().unicode;
  for (int digit = 1; digit <= keys; ++digit) {
    const Rect key{area.x + (digit - 1) % perRow * step, area.y + (digit - 1) / perRow * 2, step,
                   2};
    const int left = Left(digit);
    surface.Put(key.Origin(), SignOf(digit, shapes), DigitStyle(digit));
    if (shapes) {
      surface.Write(key.Row(1), std::to_string(digit), styles::muted);
    } else if (!Game().paused) {
      surface.Write(key.Row(1), left == 0 ? "✓" : std::to_string(left),
                    left == 0 ? styles::good : styles::muted);
    }
    surface.OnClick(key, [this, digit] { screen_.Do({"sudoku.pad", std::to_string(digit)}); });
  }
  if (step > 2 && !wide && !shapes) {
    // Translators: it stands after a row of counts, as in "4 7 5 left". At most five letters.
    const std::string word = Tr(MsgIn("digits still to place", "left"));
    surface.Write(area.Row(1).After(keys * step - 1), word, styles::muted);
  }
  return padRows + (keys - 1) / perRow * 2;
}

int SidePanel::Left(int digit) const {
  return digit <= std::ssize(Game().remaining) ? Game().remaining[digit - 1] : 0;
}

void SidePanel::DrawTally(Surface& surface, Rect area) const {
  if (area.height < 4) return;
  area.width = std::min(area.width - 1, tallWidth);
  DrawHeading(surface, area.Row(0), Tr("This game"));
  int row = 1;
  for (const auto& [name, count] : {std::pair{Tr(MsgIn("how many", "Moves")), Game().moves},
                                    {Tr("Hints"), Game().hints},
                                    {Tr("Bookmarks"), static_cast<int>(Game().bookmarks.size())}}) {
    surface.Write(area.Row(row).After(2), name);
    surface.Write(area.Row(row++), std::to_string(count), styles::muted, Align::Right);
  }
}

int SidePanel::DrawHint(Surface& surface, Rect area, Duration now) {
  const app::HintCard& hint = *Game().hint;
  const std::string text =
      hint.kind == app::HintCard::Kind::Searching ? std::string(Spinner(now)) : hint.text;
  if (std::exchange(hintText_, text + hint.place) != text + hint.place) scroller_.Rewind();
  Rect body =
      DrawHeading(surface, area, hint.heading,
                  hint.kind == app::HintCard::Kind::FullButWrong ? styles::error : styles::good);
  std::vector<Paragraph> paragraphs{{text, hint.next ? styles::strong : Style()}};
  if (!hint.reason.empty())
    paragraphs.insert(paragraphs.end(), {{hint.place, styles::muted}, {hint.reason}});
  body.height = std::min(body.height, Scroller::Height(paragraphs, body.width));
  scroller_.Draw(surface, body, paragraphs, [&](Rect row, const std::string& line, Style style) {
    WritePointing(surface, row, line, style);
  });
  return std::max(body.Bottom() - area.y + 1, padRows);
}

void SidePanel::WritePointing(Surface& surface, Rect row, const std::string& line, Style style) {
  for (const app::TextSpan& span : app::SpansOf(line, Game().values.Size())) {
    const int used = surface.Write(row, span.text, span.cell ? styles::accent : style);
    if (span.cell) {
      surface.OnClick({row.x, row.y, used, 1},
                      [this, cell = span.text] { screen_.Do({"hint.point", cell}); });
    }
    row = row.After(used);
  }
}

Style SidePanel::DigitStyle(int digit) const {
  if (Game().picked == digit) return styles::badge;
  if (Game().mode == InputMode::Colour) return styles::strong.On(Paint(digit));
  if (Game().highlight == digit) return styles::strong.On(Tone::Highlight);
  return Left(digit) == 0 && !Game().paused ? styles::muted : styles::strong;
}

}  // namespace qd::terminal
