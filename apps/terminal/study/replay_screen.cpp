#include <algorithm>

#include "common/translate.h"
#include "terminal/page_screen.h"
#include "terminal/study/diagram.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

/// A finished Sudoku, move by move.
class ReplayScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    const auto& page = Shown<app::ReplayPage>();
    DrawTitle(surface);
    const Arrangement places = PaintBesideText(surface, BoardArea(surface.Body()), page.board);
    surface.OnWheel(places.board, [this](int step) { Step(step); });
    DrawHeading(surface, places.side, page.place, styles::strong);
    const Rect track{places.side.x, places.side.y + 2, places.side.width - 1, 1};
    surface.Write(track, Gauge(track.width, page.step, std::max(page.steps, 1)), {Tone::Entry});
    surface.OnPointer(track, [this, track, steps = page.steps](const Pointer& pointer) {
      if (pointer.kind != Pointer::Kind::Press && pointer.kind != Pointer::Kind::Drag) return false;
      Do({"replay.step", std::to_string((pointer.at.x - track.x) * steps / (track.width - 1))});
      return true;
    });
    scroller_.Draw(surface, places.side.Below(4), {{page.text}});
    DrawMessage(surface);
  }

  Size Least() const override { return LeastFor(Shown<app::ReplayPage>().board.region); }

  Bindings Keys() override {
    return {{std::u32string(sidewaysKeys), "←→", Tr("Step"),
             Tr("Step through the game (also h, l, the wheel and a click on the bar)"),
             [this](Key key) { Step(Direction(key).x); }},
            BindInBar("replay.again"),
            BindInBar("replay.first"),
            BindInBar("replay.last"),
            scroller_.Keys()};
  }

 private:
  void Step(int way) { Do({way < 0 ? "replay.previous" : "replay.next"}); }

  Scroller scroller_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::ReplayPage& /*page*/) {
  return std::make_unique<ReplayScreen>(context);
}

}  // namespace qd::terminal
