#include <algorithm>

#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

/// Saved games, finished games or puzzles. It asks only for the rows in sight.
class ListScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    DrawTitle(surface);
    const Rect area = ListArea();
    if (List().count == 0) {
      const std::vector<std::string> lines = Wrap(List().emptyText, area.width);
      for (int row = area.height / 2 - 1; const std::string& line : lines) {
        surface.Write(area.Row(row++), line, styles::muted, Align::Centre);
      }
    }
    DrawRows(surface, area);
    footnote_.Draw(surface, {area.x, area.Bottom() + 1, area.width, FootnoteRows(area.width)},
                   {{List().footnote, styles::muted}});
    DrawMessage(surface);
  }

  Bindings Keys() override {
    Bindings bindings;
    if (List().count > 0) {
      bindings = {ListKeys(RowsShown(), [this](int rows) { MoveBy(rows); })};
      // The actions need the whole key bar.
      bindings.front().label.clear();
    }
    Bindings actions;
    for (const app::Offer& offer : Offers()) {
      actions.push_back(BindInBar(offer, offer.action.id == "saves.export" ? Tr("Export") : ""));
    }
    actions.front().keys = {key::enter, ' '};
    Append(bindings, std::move(actions));
    return bindings;
  }

  app::Menu GetMenu() const override {
    app::Menu menu = app_.GetMenu();
    menu.insert(menu.begin(), Offers());
    return menu;
  }

  std::optional<Duration> Update() override {
    first_ = FirstInSight(first_, List().selected, RowsShown(), List().count);
    if (RowHeight() == 1 && !RowsFitOneLine()) {
      crampedWidth_ = context_.size.width;
      first_ = FirstInSight(first_, List().selected, RowsShown(), List().count);
    }
    if (app_.GetDialog() == nullptr && std::exchange(told_, first_) != first_ && List().count > 0) {
      Do(app::OnItem("list.scroll", first_));
    }
    return std::nullopt;
  }

 private:
  const app::ListPage& List() const { return Shown<app::ListPage>(); }

  std::vector<app::Offer> Offers() const {
    std::vector<app::Offer> offers = List().rowActions;
    offers.insert(offers.end(), List().listActions.begin(), List().listActions.end());
    return offers;
  }

  int FootnoteRows(int width) const {
    return List().footnote.empty() ? 0 : std::min(Scroller::Height({{List().footnote}}, width), 5);
  }

  Rect ListArea() const {
    const Rect all = Rect{0, 0, context_.size.width, context_.size.height}.Inset(1, 2);
    Rect area = all.Centred({104, all.height});
    area.height -= FootnoteRows(area.width);
    return area;
  }

  /// In a window that is too narrow for it, a row's detail has a line of its own.
  int RowHeight() const { return context_.size.width <= crampedWidth_ ? 2 : 1; }
  int RowsShown() const { return std::max(1, ListArea().height / RowHeight()); }

  bool RowsFitOneLine() const {
    int titles = 0;
    int rest = 0;
    for (int index = first_; index < std::min(first_ + RowsShown(), List().count); ++index) {
      const app::ListRow row = app_.Row(index);
      titles = std::max(titles, Width(row.title));
      rest = std::max(rest, Width(row.detail) + Width(row.aside));
    }
    // The marks, the gaps and the scroll bar.
    constexpr int trimmings = 12;
    return titles + rest + trimmings <= ListArea().width;
  }

  void Select(int index) { Do(app::OnItem("list.select", std::clamp(index, 0, List().count - 1))); }

  void MoveBy(int rows) {
    Select(std::abs(rows) == 1 ? Cycled(List().selected, rows, List().count)
                               : List().selected + rows);
  }

  void DrawRows(Surface& surface, Rect area) {
    if (List().count == 0) return;
    std::vector<app::ListRow> rows;
    int titles = 0;
    for (int index = first_; index < std::min(first_ + RowsShown(), List().count); ++index) {
      titles = std::max(titles, Width(rows.emplace_back(app_.Row(index)).title));
    }
    area.height = RowsShown() * RowHeight();
    DrawScrollBar(surface, area, first_ * RowHeight(), List().count * RowHeight());
    surface.OnWheel(area, [this](int step) { Select(List().selected + step); });
    for (int index = first_; const app::ListRow& row : rows) {
      const Rect place{area.x, area.y + (index - first_) * RowHeight(), area.width - 2,
                       RowHeight()};
      DrawRow(surface, place, row, titles, index == List().selected);
      surface.OnClick(place, [this, index] {
        index == List().selected ? Do(List().rowActions.front().action) : Select(index);
      });
      ++index;
    }
  }

  static void DrawRow(Canvas& canvas, Rect place, const app::ListRow& row, int titles,
                      bool selected) {
    const Style plain{.paper = selected ? Tone::Selection : Tone::Default};
    const Style quiet = styles::muted.On(plain.paper);
    canvas.Fill(place, U' ', plain);
    if (selected) canvas.Put(place.Origin(), U'▸', styles::accent.On(plain.paper));
    if (row.ticked) canvas.Put(place.After(2).Origin(), U'✓', styles::good.On(plain.paper));
    Rect line{place.x + 4, place.y, place.width - 5, 1};
    const Rect below = line.Row(1);
    line.width -= canvas.Write(line, row.aside, quiet, Align::Right) + 2;
    canvas.Write(place.height > 1 ? below : line.After(titles + 3), row.detail, quiet);
    if (place.height == 1) line.width = titles;
    canvas.Write(line, row.title, selected ? plain.Bold() : plain);
  }

  int first_ = 0;
  /// The widest window in which a row did not fit, so that scrolling does not change the layout
  /// back.
  int crampedWidth_ = 75;
  /// The top row as the application knows it.
  int told_ = -1;
  Scroller footnote_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ListPage& /*page*/) {
  return std::make_unique<ListScreen>(context);
}

}  // namespace qd::terminal
