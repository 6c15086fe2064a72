#include <algorithm>

#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/study/diagram.h"

namespace qd::terminal {
namespace {

/// The techniques by level, with the lesson of the selected one. Its example stands under the
/// lesson if there is room, and a key gives it the whole screen.
class ReferenceScreen : public PageScreen {
 public:
  ReferenceScreen(Context& context, const app::ReferencePage& page) : PageScreen(context) {
    std::vector<Item> items;
    int selected = 0;
    for (int index = 0; const app::TechniqueRow& lesson : page.lessons) {
      if (index == 0 || page.lessons[index - 1].level != lesson.level) {
        if (index > 0) items.emplace_back();
        items.push_back({.label = lesson.level});
      }
      if (index == page.selected) selected = static_cast<int>(items.size());
      items.push_back(
          {0, lesson.title, "", [this, name = lesson.name] { Do({"reference.practise", name}); }});
      lessonOfItem_.resize(items.size(), index++);
    }
    picker_.SetItems(std::move(items));
    picker_.Select(selected);
  }

  void Draw(Surface& surface) override {
    DrawTitle(surface);
    if (exampleAlone_) {
      DrawExample(surface, BoardArea(surface.Body()));
    } else {
      DrawLesson(surface, surface.Body().Inset(1, 1).Centred({124, surface.Body().height}));
    }
    DrawMessage(surface);
  }

  Bindings Keys() override {
    Bindings bindings = picker_.Keys(app_.Describe("reference.practise").label);
    Append(bindings, {{exampleAlone_ ? std::u32string{'e', key::escape} : U"e", "",
                       exampleAlone_ ? Tr("Lesson") : Tr("Example"),
                       Tr("Change between the lesson and its example"),
                       [this](Key) { exampleAlone_ = !exampleAlone_; }},
                      (exampleAlone_ ? reasoning_ : lesson_).Keys()});
    return bindings;
  }

  std::optional<Duration> Update() override {
    const int wanted = lessonOfItem_[picker_.Selected()];
    if (wanted == Shown<app::ReferencePage>().selected) return std::nullopt;
    lesson_.Rewind();
    reasoning_.Rewind();
    Do(app::OnItem("reference.select", wanted));
    return std::nullopt;
  }

 private:
  void DrawLesson(Surface& surface, Rect area) {
    const auto& page = Shown<app::ReferencePage>();
    const app::TechniqueRow& row = page.lessons[page.selected];
    const int listWidth = std::min(picker_.Wanted().width + 2, area.width / 2 - 2);
    picker_.Draw(surface, {area.x, area.y, listWidth, area.height});
    area = area.After(listWidth + 3);
    const std::vector<Paragraph> text{
        {row.title, styles::accent},
        {Tr("{family} · rated {rating}", Arg("family", page.family), Arg("rating", row.rating)),
         styles::muted},
        {},
        {page.lesson}};
    lesson_.Draw(surface, area, text);
    const Size board = BoardLayout({}, Scale::Wide).Extent();
    const Rect rest = area.Below(Scroller::Height(text, area.width) + 1);
    if (page.example && rest.Extent().Holds({board.width + 24, board.height})) {
      DrawExample(surface, {rest.x, rest.y, rest.width, board.height});
    }
  }

  void DrawExample(Surface& surface, Rect area) {
    const auto& page = Shown<app::ReferencePage>();
    const Rect side =
        page.example ? PaintBesideText(surface, area, *page.example).side : Arrange(area, {}).side;
    reasoning_.Draw(surface, side,
                    {{page.lessons[page.selected].title, styles::accent}, {}, {page.exampleText}});
  }

  Picker picker_;
  std::vector<int> lessonOfItem_;
  bool exampleAlone_ = false;
  Scroller lesson_;
  Scroller reasoning_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ReferencePage& page) {
  return std::make_unique<ReferenceScreen>(context, page);
}

}  // namespace qd::terminal
