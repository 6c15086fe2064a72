#include <algorithm>

#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

constexpr int weekLength = 7;
constexpr int mostWeeks = 6;

void DrawDay(Canvas& canvas, Rect place, const app::CalendarDay& day, bool selected) {
  const Tone paper = selected ? Tone::Selection : Tone::Default;
  const Style number = day.today  ? styles::accent.With(emphasis::underline)
                       : day.open ? styles::strong
                                  : styles::faint;
  canvas.Fill(place, U' ', Style().On(paper));
  canvas.Write(place, std::to_string(day.number), number.On(paper), Align::Centre);
  Point at{place.x + (place.width - static_cast<int>(day.solved.size())) / 2, place.y + 1};
  for (const bool solved : day.solved) {
    if (day.open)
      canvas.Put(at, solved ? U'✓' : U'·', (solved ? styles::good : styles::muted).On(paper));
    ++at.x;
  }
}

/// A month of daily puzzles, and beside it those of the selected day.
class CalendarScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    DrawTitle(surface);
    const Rect body = surface.Body().Inset(1, 0);
    const Size pitch{body.width >= 100 ? 8 : body.width >= 76 ? 6 : 4, body.height >= 22 ? 3 : 2};
    const int width = weekLength * pitch.width;
    const Rect area = body.Centred({width + 34, 3 + mostWeeks * pitch.height});
    DrawMonth(surface, {area.x, area.y, width, area.height}, pitch);
    DrawPuzzles(surface, area.After(width + (pitch.width > 4 ? 3 : 1)));
    DrawMessage(surface);
  }

  Bindings Keys() override {
    const auto move = [this](Key key) {
      Do({"daily.move", std::to_string(Direction(key).x + weekLength * Direction(key).y)});
    };
    const auto play = [this](Key key) {
      if (key - '1' < Month().puzzles.size()) Do(Month().puzzles[key - '1'].action);
    };
    return {{std::u32string(directionKeys), "←↓↑→", Tr("Day"),
             Tr("Choose a day (also h, j, k, l and a click)"), move},
            BindInBar("daily.play"),
            {U"123456789", "1-5", "", Tr("Play that puzzle of the day"), play},
            BindInBar("daily.earlier", Tr("Earlier")),
            BindInBar("daily.later", Tr("Later"))};
  }

 private:
  const app::CalendarPage& Month() const { return Shown<app::CalendarPage>(); }

  void DrawMonth(Surface& surface, Rect area, Size pitch) {
    const app::CalendarPage& page = Month();
    surface.Write(area.Inset(3, 0), page.month, styles::strong, Align::Centre);
    const auto arrow = [&](int x, std::string_view sign, std::string id) {
      const Rect place{x, area.y, 3, 1};
      surface.Write(place, sign, app_.Describe(id).enabled ? styles::accent : styles::faint,
                    Align::Centre);
      surface.OnClick(place, [this, id] { Do({id}); });
    };
    arrow(area.x, "‹", "daily.earlier");
    arrow(area.Right() - 4, "›", "daily.later");
    surface.OnWheel(area, [this](int step) { Do({step < 0 ? "daily.earlier" : "daily.later"}); });
    const auto placeOf = [&](int index) {
      return Rect{area.x + index % weekLength * pitch.width,
                  area.y + 3 + index / weekLength * pitch.height, pitch.width - 1, 2};
    };
    for (int index = 0; const std::string& weekday : page.weekdays) {
      surface.Write(placeOf(index++).Row(-1), weekday, styles::muted, Align::Centre);
    }
    for (int index = 0; const app::CalendarDay& day : page.days) {
      const Rect place = placeOf(page.gap + index);
      DrawDay(surface, place, day, index++ == page.selected);
      surface.OnClick(place, [this, action = day.select] { Do(action); });
    }
  }

  void DrawPuzzles(Surface& surface, Rect side) {
    const app::CalendarPage& page = Month();
    side = DrawHeading(surface, side, page.dayTitle, styles::strong);
    std::vector<Item> items;
    for (const app::Offer& puzzle : page.puzzles) {
      items.push_back({static_cast<Key>('1' + items.size()), puzzle.title,
                       puzzle.checked == true ? "✓ " + puzzle.help : "",
                       [this, action = puzzle.action] { Do(action); }});
    }
    const int count = static_cast<int>(items.size());
    puzzles_.SetItems(std::move(items));
    puzzles_.Select(page.preferred);
    puzzles_.Draw(surface, {side.x, side.y + 1, side.width, count});
    streak_.Draw(surface, side.Below(count + 2), {{page.streak, styles::muted}});
  }

  Picker puzzles_;
  Scroller streak_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::CalendarPage& /*page*/) {
  return std::make_unique<CalendarScreen>(context);
}

}  // namespace qd::terminal
