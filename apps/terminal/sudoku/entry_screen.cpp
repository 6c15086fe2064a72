#include "common/text.h"
#include "sudoku/game/entry_form.h"
#include "terminal/screens.h"
#include "terminal/sudoku/arrangement.h"
#include "terminal/sudoku/cell_painter.h"
#include "terminal/sudoku/grid_painter.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

using sudoku::Cell;
using sudoku::cellCount;

/// A board to type a puzzle into, with live word on it.
class EntryScreen : public Screen {
 public:
  explicit EntryScreen(Context& context) : context_(context) {}

  void Draw(Page& page) override {
    const sudoku::Position position = form_.Typed();
    const sudoku::EntryVerdict verdict = Verdict();
    DrawTitleBar(page, "Enter a puzzle", position.title);
    const Arrangement arrangement = Arrange(BoardArea(page.Body()), {});
    const BoardLayout layout({}, arrangement.scale);
    const Point origin = arrangement.board.Origin();
    const sudoku::Grid values = position.Values();
    PaintGrid(page, origin, layout);
    for (const Cell cell : sudoku::CellSet::All()) {
      PaintCell(page, origin, layout, cell,
                {.value = values[cell],
                 .given = position.givens[cell] != 0,
                 .clash = verdict.clashes.Has(cell),
                 .selected = cell == form_.Cursor()});
    }
    PaintCursor(page, origin, layout, form_.Cursor());
    page.OnPointer(arrangement.board, [=, this](const Pointer& pointer) {
      if (pointer.kind != Pointer::Kind::Press) return false;
      form_.MoveTo(layout.CellAt(pointer.at - origin).value_or(form_.Cursor()));
      return true;
    });

    using enum sudoku::EntryVerdict::Kind;
    const Style style = verdict.kind == Proper    ? styles::good
                        : verdict.kind == Several ? Style{Tone::Accent}
                                                  : styles::error;
    DrawHeading(page, arrangement.side, Counted(position.givens.Filled().Size(), "given"));
    scroller_.Draw(
        page, arrangement.side.Below(2),
        {{verdict.text, style},
         {},
         {"Type row by row, with Space, 0 or a dot for a blank. Or paste a puzzle in any "
          "layout.",
          styles::muted}});
  }

  Bindings Keys() override {
    return {
        {U"123456789", "1-9", "given", "Write a given, and go on to the next cell",
         [this](Key key) { form_.Type(static_cast<int>(key - '0')); }, false},
        {U" 0.", "Space", "blank", "Leave a blank, and go on (also 0 and a dot)",
         [this](Key) { form_.Type(0); }},
        {{key::backspace},
         "Backspace",
         "",
         "Erase the last cell",
         [this](Key) { form_.Backspace(); }},
        {{'x', key::del}, "x Del", "", "Erase this cell", [this](Key) { form_.Erase(); }},
        {U"u", "u", "undo", "Take back the last change", [this](Key) { form_.Undo(); }},
        {U"r", "r", "", "Make it again", [this](Key) { form_.Redo(); }},
        {std::u32string(directionKeys), "←↓↑→ hjkl", "", "Move, or click a cell",
         [this](Key key) {
           form_.MoveTo(sudoku::Region().Moved(form_.Cursor(), Direction(key).y, Direction(key).x));
         }},
        {{key::enter},
         "Enter",
         Verdict().Playable() ? "play" : "",
         "Play the puzzle",
         [this](Key) {
           if (Verdict().Playable()) PlayPosition(context_, form_.Typed());
         }},
        {U"X", "X", "clear", "Empty the board", [this](Key) { form_.Load({}); }},
        {{key::escape, 'q'}, "Esc", "back", "Back to the menu (also q)", [this](Key) { GoBack(); }},
    };
  }

  void Paste(const std::string& text) override {
    if (form_.TypeRows(text)) return;
    if (const std::optional<sudoku::Position> position = ReadPasted(context_, text)) {
      form_.Load(*position);
    }
  }

 private:
  sudoku::EntryVerdict Verdict() const { return sudoku::JudgeEntry(form_.Typed().givens); }

  void GoBack() {
    if (form_.Typed().givens.Filled().Empty()) return ReturnToMenu(context_);
    OpenConfirmation(context_.screens, "Leave", "The givens that you have typed will be lost.",
                     "Leave", [this] { ReturnToMenu(context_); });
  }

  Context& context_;
  sudoku::EntryForm form_;
  Scroller scroller_;
};

}  // namespace

void OpenEntry(Context& context) { context.screens.Open(std::make_unique<EntryScreen>(context)); }

}  // namespace qd::terminal
