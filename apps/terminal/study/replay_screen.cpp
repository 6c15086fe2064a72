#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/study/diagram.h"
#include "terminal/study/time_line.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

/// The review of a Sudoku.
class ReplayScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    const auto& page = Shown<app::ReplayPage>();
    DrawTitle(surface);
    const Arrangement places = PaintBesideText(surface, BoardArea(surface.Body()), page.board);
    surface.OnWheel(places.board, [this](int step) { Step(step); });
    const Rect side = DrawHeading(surface, places.side, page.place, styles::strong);
    const Rect track{side.x, side.y, side.width - 1, timeLineRows};
    DrawTimeLine(surface, track, page.line,
                 [this](int place) { Do({"replay.seek", std::to_string(place)}); });
    scroller_.Draw(surface, side.Below(timeLineRows), Words(page));
    DrawMessage(surface);
  }

  Size Least() const override { return LeastFor(Shown<app::ReplayPage>().board.region); }

  Bindings Keys() override {
    const auto& page = Shown<app::ReplayPage>();
    Binding onward = BindInBar(page.onward);
    onward.keys.insert(0, 1, key::enter);
    return {std::move(onward),
            BindInBar(page.why.value_or(app_.Describe("replay.why"))),
            {std::u32string(sidewaysKeys), "←→", Tr("Step"),
             Tr("Step through the game (also h, l, the wheel and a click on the bar)"),
             [this](Key key) { Step(Direction(key).x); }},
            BindInBar("replay.earlier"),
            BindInBar("replay.again"),
            Bind("replay.first"),
            Bind("replay.last"),
            Bind(page.onward.action.id == "replay.later" ? "replay.practise" : "replay.later"),
            scroller_.Keys()};
  }

  void Do(app::Action action) override {
    scroller_.Rewind();
    PageScreen::Do(std::move(action));
  }

 private:
  static std::vector<Paragraph> Words(const app::ReplayPage& page) {
    if (!page.heading.empty()) return {{page.heading, styles::accent}, {page.text}};
    std::vector<Paragraph> words = {{page.text}};
    if (page.step > 0) return words;
    words.emplace_back();
    for (const app::TimeMark& mark : page.line.marks) {
      words.push_back({mark.title, {}, mark.sign + ' ' + mark.time});
    }
    return words;
  }

  void Step(int way) { Do({way < 0 ? "replay.previous" : "replay.next"}); }

  Scroller scroller_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ReplayPage& /*page*/) {
  return std::make_unique<ReplayScreen>(context);
}

}  // namespace qd::terminal
