#include "common/translate.h"
#include "terminal/key_map.h"
#include "terminal/page_screen.h"

namespace qd::terminal {
namespace {

constexpr int descriptionRows = 2;

/// The lessons of one game under their headings, and what else there is to study.
class CourseScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    DrawTitle(surface);
    const Rect area = surface.Body().Inset(1, 1).Centred({100, surface.Body().height});
    DrawTabs(surface, area.Row(0), Shown<app::CoursePage>().games);
    Rect list = area.Below(2);
    if (!picker_.FitDescriptions(list.width - 2)) {
      list.height -= descriptionRows + 1;
      description_.Draw(surface, {list.x + 6, list.Bottom() + 1, list.width - 6, descriptionRows},
                        {{picker_.Items()[picker_.Selected()].description, styles::muted}});
    }
    picker_.Draw(surface, list);
    DrawMessage(surface);
  }

  Bindings Keys() override {
    Bindings bindings = {{std::u32string(sidewaysKeys) + key::tab, "←→", Tr("Game"),
                          Tr("Choose the game"), [this](Key key) {
                            StepTab(Shown<app::CoursePage>().games, Direction(key).x < 0 ? -1 : 1);
                          }}};
    Append(bindings, picker_.Keys(app_.Describe("lesson.open").label));
    for (const app::Offer& extra : Shown<app::CoursePage>().extras)
      Append(bindings, {BindInBar(extra)});
    return bindings;
  }

  std::optional<Duration> Update() override {
    const auto& page = Shown<app::CoursePage>();
    if (std::exchange(rows_, page.rows) == page.rows) return std::nullopt;
    std::vector<Item> items;
    int selected = 0;
    for (int index = 0; const app::CourseRow& row : page.rows) {
      if (index == 0 || page.rows[index - 1].section != row.section) {
        if (index > 0) items.emplace_back();
        items.push_back({.label = row.section});
      }
      if (index++ == page.next) selected = static_cast<int>(items.size());
      items.push_back({.label = (row.open.checked == true ? "✓ " : "  ") + row.open.title,
                       .detail = row.progress,
                       .choose = [this, action = row.open.action] { Do(action); },
                       .description = row.open.help});
    }
    picker_.SetItems(std::move(items));
    picker_.Select(selected);
    return std::nullopt;
  }

 private:
  Picker picker_;
  Scroller description_;
  std::vector<app::CourseRow> rows_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::CoursePage& /*page*/) {
  return std::make_unique<CourseScreen>(context);
}

}  // namespace qd::terminal
