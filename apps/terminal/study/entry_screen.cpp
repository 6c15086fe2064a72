#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/study/diagram.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

/// A board to type a puzzle into, with live word on it.
class EntryScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    const auto& page = Shown<app::EntryPage>();
    DrawTitle(surface);
    const Arrangement places = PaintBesideText(surface, BoardArea(surface.Body()), page.board);
    surface.OnPointer(
        places.board, [this, places, region = page.board.region](const Pointer& pointer) {
          const auto cell =
              BoardLayout(region, places.scale).CellAt(pointer.at - places.board.Origin());
          if (cell && pointer.kind == Pointer::Kind::Press)
            Do({pointer.shift ? "entry.add" : "entry.select", cell->Name()});
          if (cell && pointer.kind == Pointer::Kind::Drag) Do({"entry.add", cell->Name()});
          return true;
        });
    scroller_.Draw(surface, DrawHeading(surface, places.side, page.count).Below(1),
                   {{page.verdict, StyleOf(page.mood)}, {}, {page.instructions, styles::muted}});
    DrawMessage(surface);
  }

  Size Least() const override { return LeastFor(Shown<app::EntryPage>().board.region); }

  Bindings Keys() override {
    const auto move = [this](const char* id) {
      return [this, id](Key key) {
        Do({id, fmt::format("{} {}", Direction(key).y, Direction(key).x)});
      };
    };
    Bindings bindings;
    for (const app::Offer& tool : Shown<app::EntryPage>().tools)
      bindings.push_back(BindInBar(tool));
    Append(bindings, {{U"123456789", "1-9", "", Tr("Write a given, and go on to the next cell"),
                       [this](Key key) { Do({"entry.digit", std::to_string(key - '0')}); }},
                      BindInBar("entry.play"),
                      BindInBar("entry.blank"),
                      Bind("entry.backspace"),
                      Bind("entry.erase"),
                      BindInBar("entry.undo", Tr("Undo")),
                      BindInBar("entry.clear"),
                      {std::u32string(directionKeys), "←↓↑→", "",
                       Tr("Move (also h, j, k, l and a click)"), move("entry.move")},
                      {std::u32string{key::shift | key::up, key::shift | key::down,
                                      key::shift | key::left, key::shift | key::right} +
                           U"HJKL",
                       "H J K L", "", Tr("Select more cells (also Shift+arrows and a drag)"),
                       move("entry.extend")},
                      BindInBar("entry.kind", Tr("Kind")),
                      scroller_.Keys()});
    return bindings;
  }

 private:
  Scroller scroller_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::EntryPage& /*page*/) {
  return std::make_unique<EntryScreen>(context);
}

}  // namespace qd::terminal
