#include <algorithm>

#include "common/translate.h"
#include "terminal/connect4/rack.h"
#include "terminal/key_map.h"
#include "terminal/page_screen.h"
#include "terminal/study/diagram.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"

namespace qd::terminal {
namespace {

/// A slide, a drill, a puzzle or a line of play: a board, and beside it the words and the keys.
class StudyScreen : public PageScreen {
 public:
  using PageScreen::PageScreen;

  void Draw(Surface& surface) override {
    DrawTitle(surface);
    const Rect area = BoardArea(surface.Body());
    DrawSide(surface, Page().sudoku ? DrawSudoku(surface, area)
                      : Page().rack ? DrawDiscs(surface, area)
                                    : area);
    DrawMessage(surface);
  }

  Bindings Keys() override {
    const app::StudyPage& page = Page();
    Bindings bindings;
    if (page.next && page.next->enabled) bindings.push_back(BindInBar(*page.next));
    Append(bindings, !page.answering ? ReadingKeys() : page.rack ? ColumnKeys() : CellKeys());
    if (page.previous) Append(bindings, {BindInBar(*page.previous)});
    Append(bindings, ButtonKeys());
    Append(bindings, {scroller_.Keys()});
    return bindings;
  }

  std::optional<Duration> Update() override {
    if (std::exchange(words_, Page().text + Page().feedback) != words_) scroller_.Rewind();
    return std::nullopt;
  }

  Size Least() const override {
    return Page().sudoku ? LeastFor(Page().sudoku->region) : PageScreen::Least();
  }

 private:
  const app::StudyPage& Page() const { return Shown<app::StudyPage>(); }

  /// These two return the room that is left beside the board.
  Rect DrawSudoku(Surface& surface, Rect area) {
    const Arrangement places = PaintBesideText(surface, area, *Page().sudoku);
    const BoardLayout layout(Page().sudoku->region, places.scale);
    if (!Page().answering) return places.side;
    surface.OnPointer(places.board, [this, layout, places](const Pointer& pointer) {
      const auto cell = layout.CellAt(pointer.at - places.board.Origin());
      if (cell && pointer.kind == Pointer::Kind::Press) Do({"study.cell", cell->Name()});
      return true;
    });
    return places.side;
  }

  Rect DrawDiscs(Surface& surface, Rect area) {
    constexpr int narrowestSide = 34;
    constexpr int widestSide = 50;
    const connect4::RackLook& look = *Page().rack;
    const RackLayout layout =
        RackLayout::Fitting({area.width - narrowestSide, area.height}, look.board.GetShape(),
                            surface.Able().unicode, verdictRows + 1);
    const Size rack = layout.Extent();
    const Rect whole = area.Centred({rack.width + widestSide, area.height});
    const Rect board = Rect{whole.x, whole.y, rack.width, whole.height}.Centred(
        {rack.width, rack.height + verdictRows + layout.pitch.height});
    PaintLook(surface, board, layout, look);
    if (Page().answering) {
      surface.OnPointer(board, [this, layout, left = board.x](const Pointer& pointer) {
        const bool drops = pointer.kind == Pointer::Kind::Press && !pointer.again;
        Do(app::OnItem(drops ? "study.column" : "study.aim", layout.ColumnAt(pointer.at.x - left)));
        return true;
      });
    }
    return whole.After(rack.width + 2).Below(1);
  }

  /// Lists them at the foot of the area, and returns the rows used. Those that would take more than
  /// half of it are left to the key bar and the help.
  int DrawButtons(Surface& surface, Rect side) {
    Bindings buttons = ButtonKeys();
    const auto linesOf = [&side](const Binding& button) {
      return Wrap(button.help, side.width - 2);
    };
    int rows = 0;
    for (const Binding& button : buttons) rows += static_cast<int>(linesOf(button).size());
    for (; rows > side.height / 2 && !buttons.empty(); buttons.pop_back()) {
      rows -= static_cast<int>(linesOf(buttons.back()).size());
    }
    for (int row = side.height - rows; const Binding& button : buttons) {
      surface.Write(side.Row(row), KeyName(button.keys.front()), styles::accent);
      for (const std::string& line : linesOf(button)) {
        surface.Write(side.Row(row).After(2), line, button.label.empty() ? styles::muted : Style());
        surface.OnClick(side.Row(row++), [button] { button.run(button.keys.front()); });
      }
    }
    return rows;
  }

  void DrawSide(Surface& surface, Rect side) {
    const app::StudyPage& page = Page();
    side.height -= DrawButtons(surface, side);
    std::vector<Paragraph> text;
    if (!page.text.empty()) text = {{page.text}, {}};
    if (!page.feedback.empty()) {
      text.insert(text.end(), {{page.feedback, StyleOf(page.mood)}, {}});
    }
    if (!page.marksKey.empty()) text.push_back({page.marksKey, styles::muted});
    for (const app::RuleNote& clue : page.clues) {
      text.push_back({clue.title + ": " + clue.text, styles::muted});
    }
    scroller_.Draw(surface, DrawHeading(surface, side, page.place), text);
  }

  Bindings ReadingKeys() {
    return {{std::u32string(sidewaysKeys).substr(0, 2) + U' ', "←→", "", Tr("Go back or on"),
             [this](Key key) { Do({Direction(key).x < 0 ? "study.previous" : "study.next"}); }}};
  }

  Binding DigitKeys(const char* id, int count) {
    return {U"123456789", fmt::format("1-{}", std::min(count, 9)), Tr("Answer"),
            Tr("Answer with that digit or column"),
            [this, id](Key key) { Do({id, std::to_string(key - '0')}); }};
  }

  Bindings CellKeys() {
    return {{std::u32string(directionKeys), "←↓↑→", Tr("Move"),
             Tr("Move (also h, j, k, l and a click)"),
             [this](Key key) {
               Do({"study.move", fmt::format("{} {}", Direction(key).y, Direction(key).x)});
             }},
            DigitKeys("study.digit", Page().keys),
            Bind("study.cell")};
  }

  Bindings ColumnKeys() {
    return {{std::u32string(sidewaysKeys), "←→", Tr("Aim"),
             Tr("Choose a column (also h, l and the mouse)"),
             [this](Key key) { Do({"study.shift", std::to_string(Direction(key).x)}); }},
            BindInBar("study.column", Tr("Drop")),
            DigitKeys("study.column", Page().rack->board.GetShape().width)};
  }

  /// Each button takes the first letter of its word that is free. A hint is `i`, as in a game.
  Bindings ButtonKeys() {
    std::string taken = "hjklmqoi";
    Bindings bindings;
    for (const app::Offer& button : Page().buttons) {
      const std::string letters = button.usage + "abcdefgnprstuvwxyz";
      const char letter =
          button.usage == "hint" ? 'i' : letters.at(letters.find_first_not_of(taken));
      taken += letter;
      Binding& binding = bindings.emplace_back(BindInBar(button));
      binding.keys = {static_cast<Key>(letter)};
      if (button.checked == true) binding.help += " ✓";
    }
    return bindings;
  }

  Scroller scroller_;
  std::string words_;
};

}  // namespace

std::unique_ptr<PageScreen> ScreenFor(Context& context, const app::StudyPage& /*page*/) {
  return std::make_unique<StudyScreen>(context);
}

}  // namespace qd::terminal
