#include "terminal/sudoku/cell_painter.h"

#include <algorithm>
#include <array>
#include <vector>

#include "terminal/sudoku/grid_painter.h"

namespace qd::terminal {
namespace {

using sudoku::CellLook;
using sudoku::HintMark;
using sudoku::HintShade;

using BigDigits = std::array<std::u32string_view, 3>;
constexpr BigDigits givenDigits = {U"╺┓ ┏━┓┏━┓╻ ╻┏━╸┏━┓╺━┓┏━┓┏━┓",  //
                                   U" ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",  //
                                   U"╺┻╸┗━╸┗━┛  ╹┗━┛┗━┛  ╹┗━┛┗━┛"};
constexpr BigDigits entryDigits = {U"╶┐ ╭─╮╭─╮╷ ╷┌─╴╭─╮╶─┐╭─╮╭─╮",  //
                                   U" │ ╭─╯ ─┤╰─┤└─╮├─╮  │├─┤╰─┤",  //
                                   U"╶┴╴╰─╴╰─╯  ╵╰─╯╰─╯  ╵╰─╯╰─╯"};
constexpr std::u32string_view raisedDigits = U"¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ";
constexpr std::u32string_view loweredDigits = U"₁₂₃₄₅₆₇₈₉abcdefg";

Tone PaperOf(const CellLook& look) {
  // The cursor has its frame, so under it a colour can show.
  if (look.selected && !(look.cursor && look.colour != 0)) return Tone::Selection;
  if (look.lit) return Tone::Highlight;
  if (look.colour != 0) return Paint(look.colour);
  if (look.shade == HintShade::Mistake) return Tone::Mistake;
  if (look.shade == HintShade::Pattern) return Tone::Pattern;
  if (look.highlight != 0 && look.value != 0) return Tone::Highlight;
  if (look.shade == HintShade::Area) return Tone::Area;
  return look.peer ? Tone::Peer : Tone::Default;
}

/// How a candidate's part in a hint is shown: by a background, and where there is room a sign.
struct MarkLook {
  Tone paper;
  char32_t sign;
};

MarkLook LookOf(HintMark mark) {
  // In the order of HintMark.
  constexpr std::array<MarkLook, 7> looks = {{{Tone::Default, U' '},
                                              {Tone::Entry, U' '},
                                              {Tone::Entry, U'+'},
                                              {Tone::Violet, U'-'},
                                              {Tone::Violet, U'f'},
                                              {Tone::Good, U'✓'},
                                              {Tone::Error, U'×'}}};
  return looks[static_cast<int>(mark)];
}

/// One cell being drawn.
class CellPainter {
 public:
  CellPainter(Canvas& canvas, Rect rect, const CellLook& look, int size, bool shapes)
      : canvas_(canvas),
        rect_(rect),
        middle_{rect.x + rect.width / 2, rect.y + rect.height / 2},
        look_(look),
        paper_(PaperOf(look)),
        unicode_(canvas.Able().unicode),
        size_(size),
        shapes_(shapes && unicode_) {}

  void Paint(bool ruled, bool runOn) {
    // Dots stand for a shade that has no colour to show in, or that would hide the player's own.
    const bool plain = canvas_.Able().depth == Depth::None;
    const bool dotted =
        look_.shade != HintShade::None ? plain || look_.colour != 0 : plain && look_.lit;
    canvas_.Fill(rect_, dotted ? U'·' : U' ', (dotted ? styles::muted : Style()).On(paper_));
    if (look_.colour != 0) {
      const Point corner{rect_.height == 1 && look_.value != 0 ? rect_.x : rect_.Right() - 1,
                         rect_.Bottom() - 1};
      canvas_.Put(corner, ColourLetter(look_.colour), styles::muted.On(paper_));
    }
    if (look_.value != 0) {
      PaintValue();
    } else if (look_.centre.Empty() && look_.corner.Empty()) {
      if (look_.possible) canvas_.Put(middle_, U'•', {Tone::Good, paper_});
      if (!look_.possible && !ruled) canvas_.Put(middle_, U'·', styles::faint.On(paper_));
    } else if (rect_.height > 1 && size_ <= sudoku::classicSize) {
      PaintNotesInPlace();
    } else {
      PaintNotesInLine(PlacesForNotes(ruled, runOn));
    }
  }

 private:
  void PaintValue() {
    const bool bad = look_.clash || look_.wrong;
    Style style{bad ? Tone::Error : look_.given ? Tone::Default : Tone::Entry, paper_};
    const bool big = rect_.height > 1;
    if (big && unicode_ && !shapes_ && size_ <= sudoku::classicSize) {
      const BigDigits& digits = look_.given ? givenDigits : entryDigits;
      for (int place = 0; place < 9; ++place) {
        canvas_.Put(middle_ + Point{place % 3 - 1, place / 3 - 1},
                    digits[place / 3][(look_.value - 1) * 3 + place % 3], style);
      }
    } else {
      if (look_.given) style = style.Bold();
      canvas_.Put(middle_, SignOf(look_.value, shapes_), style);
      if (big) canvas_.Put(middle_ + Point{-1, 0}, look_.given ? U'[' : U'(', style);
      if (big) canvas_.Put(middle_ + Point{1, 0}, look_.given ? U']' : U')', style);
    }
    if (bad) canvas_.Put(middle_ + Point{big ? 2 : 1, 0}, look_.clash ? U'!' : U'×', style.Bold());
  }

  Glyph Note(int digit, bool corner, bool small) const {
    const HintMark mark = corner ? HintMark::None : look_.marks[digit - 1];
    Glyph note{SignOf(digit, shapes_), 0, styles::muted.On(paper_)};
    if (mark != HintMark::None) return {note.character, 0, styles::strong.On(LookOf(mark).paper)};
    if (look_.highlight == digit) note.style = styles::accent.On(Tone::Highlight);
    if (const int colour = look_.noteColours[digit - 1]; colour != 0) {
      note.style = note.style.On(terminal::Paint(colour));
      if (canvas_.Able().depth == Depth::None) note.style = note.style.With(emphasis::reverse);
    }
    if (corner && !unicode_) note.style = note.style.With(emphasis::underline);
    if (shapes_) return note;
    if (unicode_ && corner) note.character = raisedDigits[digit - 1];
    if (unicode_ && !corner && small) note.character = loweredDigits[digit - 1];
    return note;
  }

  void Put(Point at, const Glyph& glyph) { canvas_.Put(at, glyph.character, glyph.style); }

  void PaintNotesInPlace() {
    const int step = rect_.width / 3;
    const auto placeOf = [&](int digit) {
      return middle_ + Point{((digit - 1) % 3 - 1) * step, (digit - 1) / 3 - 1};
    };
    for (const int digit : look_.corner)
      Put(placeOf(digit) + Point{-1, 0}, Note(digit, true, true));
    for (const int digit : look_.centre) {
      const Glyph note = Note(digit, false, false);
      Put(placeOf(digit), note);
      const char32_t sign = LookOf(look_.marks[digit - 1]).sign;
      if (sign != U' ') Put(placeOf(digit) + Point{1, 0}, {sign, 0, note.style});
    }
  }

  /// The cell's own places by rows, and then those of the line under it that nothing else takes.
  std::vector<Point> PlacesForNotes(bool ruled, bool runOn) const {
    std::vector<Point> places;
    for (int y = rect_.y; y < rect_.Bottom(); ++y) {
      for (int x = rect_.x; x < rect_.Right() - (ruled ? 0 : 1); ++x) places.push_back({x, y});
    }
    for (Point at{rect_.x, rect_.Bottom()};
         ruled && runOn && rect_.height == 1 && at.x < rect_.Right(); ++at.x) {
      if (IsLine(canvas_.At(at))) places.push_back(at);
    }
    return places;
  }

  void PaintNotesInLine(const std::vector<Point>& places) {
    const std::size_t room = places.size();
    std::vector<Glyph> notes;
    for (const int digit : look_.corner) notes.push_back(Note(digit, true, true));
    for (const int digit : look_.centre) notes.push_back(Note(digit, false, true));
    // Alone in its cell, a digit that is ruled out would pass for one that was entered.
    if (notes.size() == 1 && notes[0].style.paper == LookOf(HintMark::Eliminate).paper) {
      notes.insert(notes.begin(), {LookOf(HintMark::Eliminate).sign, 0, notes[0].style});
    }
    if (notes.size() > room) {
      // Those that a hint or the highlight points at are the last to go.
      std::stable_partition(notes.begin(), notes.end(),
                            [&](const Glyph& note) { return note.style.paper != paper_; });
      notes.resize(room);
      notes.back() = {U'+', 0, styles::muted.On(paper_)};
    }
    const int count = static_cast<int>(notes.size());
    // Without small digits, a lone note in the middle would pass for a value.
    const bool centred = unicode_ && !shapes_ && look_.corner.Empty() && count < rect_.width;
    const int start = centred ? (rect_.width - count) / 2 : 0;
    for (int index = 0; index < count; ++index) Put(places.at(start + index), notes[index]);
  }

  Canvas& canvas_;
  Rect rect_;
  Point middle_;
  const CellLook& look_;
  Tone paper_;
  bool unicode_;
  int size_;
  bool shapes_;
};

}  // namespace

void PaintCell(Canvas& canvas, Point origin, const BoardLayout& layout, sudoku::Spot cell,
               const CellLook& look, bool shapes, bool runOn) {
  const int size = layout.GetRegion().GetTiling().size;
  CellPainter(canvas, layout.RectOf(cell).Moved(origin), look, size, shapes)
      .Paint(layout.Ruled(), runOn);
}

char32_t SignOf(int digit, bool shapes) {
  constexpr std::u32string_view signs = U"●▲■◆★♥";
  return shapes && digit <= std::ssize(signs) ? signs[digit - 1]
                                              : sudoku::variants::DigitSymbol(digit);
}

}  // namespace qd::terminal
