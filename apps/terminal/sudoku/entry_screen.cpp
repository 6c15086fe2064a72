#include "common/text.h"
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
    DrawTitleBar(page, "Enter a puzzle", position_.title);
    const Arrangement arrangement = Arrange(BoardArea(page.Body()), {});
    const BoardLayout layout({}, arrangement.scale);
    const Point origin = arrangement.board.Origin();
    const sudoku::Grid values = position_.Values();
    PaintGrid(page, origin, layout);
    for (const Cell cell : sudoku::CellSet::All()) {
      PaintCell(page, origin, layout, cell,
                {.value = values[cell],
                 .given = position_.givens[cell] != 0,
                 .clash = verdict_.clashes.Has(cell),
                 .selected = cell == cursor_});
    }
    PaintCursor(page, origin, layout, cursor_);
    page.OnPointer(arrangement.board, [=, this](const Pointer& pointer) {
      if (pointer.kind != Pointer::Kind::Press) return false;
      cursor_ = layout.CellAt(pointer.at - origin).value_or(cursor_);
      return true;
    });

    using enum sudoku::EntryVerdict::Kind;
    const Style style = verdict_.kind == Proper    ? styles::good
                        : verdict_.kind == Several ? Style{Tone::Accent}
                                                   : styles::error;
    DrawHeading(page, arrangement.side, Counted(position_.givens.Filled().Size(), "given"));
    scroller_.Draw(
        page, arrangement.side.Below(2),
        {{verdict_.text, style},
         {},
         {"Type row by row, with Space, 0 or a dot for a blank. Or paste a puzzle in any "
          "layout.",
          styles::muted}});
  }

  Bindings Keys() override {
    return {
        {U"123456789", "1-9", "given", "Write a given, and go on to the next cell",
         [this](Key key) { Type(static_cast<int>(key - '0')); }, false},
        {U" 0.", "Space", "blank", "Leave a blank, and go on (also 0 and a dot)",
         [this](Key) { Type(0); }},
        {{key::backspace},
         "Backspace",
         "",
         "Go back one cell, and erase it",
         [this](Key) {
           cursor_ = Cell((cursor_.Index() + cellCount - 1) % cellCount);
           Set(0);
         }},
        {{'x', key::del}, "x Del", "", "Erase this cell", [this](Key) { Set(0); }},
        {std::u32string(directionKeys), "←↓↑→ hjkl", "", "Move, or click a cell",
         [this](Key key) {
           cursor_ = sudoku::Region().Moved(cursor_, Direction(key).y, Direction(key).x);
         }},
        {{key::enter},
         "Enter",
         verdict_.Playable() ? "play" : "",
         "Play the puzzle",
         [this](Key) {
           if (verdict_.Playable()) PlayPosition(context_, position_);
         }},
        {U"X", "X", "clear", "Empty the board",
         [this](Key) { UnlessRegretted("Empty the board", [this] { Load({}); }); }},
        {{key::escape, 'q'},
         "Esc",
         "back",
         "Back to the menu (also q)",
         [this](Key) { UnlessRegretted("Leave", [this] { ReturnToMenu(context_); }); }},
    };
  }

  void Paste(const std::string& text) override {
    // A row or two, copied from somewhere, goes in as if typed.
    if (text.size() < cellCount &&
        text.find_first_not_of("0123456789. \r\n") == std::string::npos) {
      for (const char each : text) {
        if (each > ' ') Type(each == '.' ? 0 : each - '0');
      }
    } else if (const std::optional<sudoku::Position> position = ReadPasted(context_, text)) {
      Load(*position);
    }
  }

 private:
  void Load(const sudoku::Position& position) {
    position_ = position;
    cursor_ = {};
    verdict_ = sudoku::JudgeEntry(position_.givens);
  }

  void Set(int digit) {
    // What came with a pasted puzzle does not hold for a changed one.
    position_ = {.givens = position_.givens, .title = position_.title};
    position_.givens.Set(cursor_, digit);
    verdict_ = sudoku::JudgeEntry(position_.givens);
  }

  void Type(int digit) {
    Set(digit);
    cursor_ = Cell((cursor_.Index() + 1) % cellCount);
  }

  void UnlessRegretted(const std::string& verb, const std::function<void()>& action) {
    if (position_.givens.Filled().Empty()) return action();
    OpenConfirmation(context_.screens, verb, "The givens that you have typed will be lost.", verb,
                     action);
  }

  Context& context_;
  sudoku::Position position_;
  Cell cursor_;
  sudoku::EntryVerdict verdict_ = sudoku::JudgeEntry({});
  Scroller scroller_;
};

}  // namespace

void OpenEntry(Context& context) { context.screens.Open(std::make_unique<EntryScreen>(context)); }

}  // namespace qd::terminal
