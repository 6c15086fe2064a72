#include "desktop/sudoku/cell_painter.h"

#include <QPainter>
#include <algorithm>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {
namespace {

using sudoku::CellLook;
using sudoku::HintMark;
using sudoku::HintShade;
using sudoku::NoteKind;

/// Corner notes fill the corners first and then the edges, in fractions of the cell from its
/// middle.
constexpr std::array<QPointF, 9> cornerPlaces = {{{-0.33, -0.31},
                                                  {0.33, -0.31},
                                                  {-0.33, 0.31},
                                                  {0.33, 0.31},
                                                  {0, -0.31},
                                                  {0, 0.31},
                                                  {-0.165, -0.31},
                                                  {0.165, -0.31},
                                                  {-0.165, 0.31}}};

QColor Ground(const CellLook& look, CellStyle style, const Theme& theme) {
  const bool ruledOut = style.digit != 0 && look.value == 0 && !look.possible;
  QColor ground = theme.Tint(theme.text, look.hidden  ? 0.04
                                         : ruledOut   ? 0.08
                                         : look.given ? 0.045
                                                      : 0);
  if (look.colour != 0) ground = Blend(ground, theme.marks.at(look.colour - 1), 0.32);
  if (look.shade == HintShade::Area) ground = Blend(ground, theme.yellow, 0.15);
  if (look.shade == HintShade::Pattern) ground = Blend(ground, theme.yellow, 0.3);
  if (look.clash || look.wrong || look.shade == HintShade::Mistake)
    ground = Blend(ground, theme.bad, 0.13);
  return look.selected ? Blend(ground, theme.accent, 0.16) : ground;
}

void DrawValue(QPainter& painter, const QRectF& cell, const CellLook& look, const Theme& theme) {
  const double side = cell.width();
  const double line = std::max(1.5, side / 30);
  const QRectF disc = Inset(cell, side * 0.12);
  if (look.highlight != 0 && !look.cursor && !look.clash)
    FillRounded(painter, disc, side, Faded(theme.accent, 0.22));
  if (look.clash) StrokeRounded(painter, disc, side, theme.bad, line);
  const bool faulty = look.clash || look.wrong;
  DrawFigure(painter, cell.center(), QString::number(look.value),
             Font(side * 0.54, look.given ? QFont::DemiBold : QFont::Normal),
             look.given ? theme.text
             : faulty   ? theme.bad
                        : theme.accent);
  if (look.wrong) {
    const QRectF stroke = Inset(cell, side * 0.24);
    DrawLine(painter, stroke.bottomLeft(), stroke.topRight(), theme.bad, line);
  }
}

/// Each part in a hint has a shape of its own as well as a colour. Returns the ink for the digit.
QColor DrawMark(QPainter& painter, const QRectF& box, HintMark mark, const Theme& theme) {
  const double round = box.width();
  const double line = std::max(1.2, round / 12);
  switch (mark) {
    case HintMark::Place:
      FillRounded(painter, box, round / 5, theme.good);
      return theme.surface;
    case HintMark::Eliminate:
      FillRounded(painter, box, round, theme.Tint(theme.bad, 0.2));
      DrawLine(painter, Inset(box, line).bottomLeft(), Inset(box, line).topRight(), theme.bad,
               line);
      return theme.bad;
    case HintMark::Off:
      FillRounded(painter, box, round, theme.surface);
      StrokeRounded(painter, box, round, theme.accent, line);
      return theme.accent;
    case HintMark::Fin:
      FillRounded(painter, box, round / 5, theme.surface);
      StrokeRounded(painter, box, round / 5, theme.marks[2], line);
      return theme.text;
    default:
      FillRounded(painter, box, round, theme.accent);
      return theme.onAccent;
  }
}

void DrawNote(QPainter& painter, const NotePlace& note, const CellLook& look, const Theme& theme) {
  const bool corner = note.kind == NoteKind::Corner;
  const HintMark mark = corner ? HintMark::None : look.marks.at(note.digit - 1);
  const int colour = look.noteColours.at(note.digit - 1);
  const QRectF chip =
      Square(note.centre, note.size * 1.08).adjusted(note.size * 0.17, 0, -note.size * 0.17, 0);
  QColor ink = corner ? theme.accent : theme.muted;
  bool strong = true;
  if (mark != HintMark::None) {
    ink = DrawMark(painter, Square(note.centre, note.size * 1.26), mark, theme);
  } else if (colour != 0) {
    FillRounded(painter, chip, note.size / 5, theme.Tint(theme.marks.at(colour - 1), 0.45));
    if (look.highlight == note.digit)
      StrokeRounded(painter, Inset(chip, -1), note.size / 4, theme.accent, 1.5);
    ink = theme.text;
  } else if (look.highlight == note.digit) {
    FillRounded(painter, chip, note.size / 5, Faded(theme.accent, 0.24));
    ink = Blend(theme.accent, theme.text, 0.3);
  } else {
    strong = corner;
  }
  DrawFigure(painter, note.centre, QString::number(note.digit),
             Font(note.size, strong ? QFont::DemiBold : QFont::Normal), ink);
}

/// Puts the digits side by side in the middle, on two lines if there are many.
void PlaceInMiddle(std::vector<NotePlace>& places, const QRectF& cell, sudoku::DigitSet digits,
                   bool crowded) {
  const int count = digits.Size();
  const int perLine = count <= (crowded ? 6 : 4) ? count : (count + 1) / 2;
  const double size = cell.width() * std::min(crowded && perLine < count ? 0.18 : 0.26,
                                              1.26 / std::max(perLine, 1));
  for (int index = 0; const int digit : digits) {
    const int line = index / perLine;
    const int onLine = line == 0 ? perLine : count - perLine;
    const QPointF offset((index % perLine - (onLine - 1) / 2.0) * 0.72,
                         perLine < count ? (line - 0.5) * 1.1 : 0);
    places.push_back({digit, NoteKind::Centre, cell.center() + offset * size, size});
    ++index;
  }
}

}  // namespace

QPointF FixedPlace(const QRectF& cell, int digit) {
  const int column = (digit - 1) % 3;
  const int row = (digit - 1) / 3;
  return cell.center() + QPointF(column - 1, row - 1) * cell.width() * 0.305;
}

std::vector<NotePlace> PlaceNotes(const QRectF& cell, const CellLook& look, CellStyle style) {
  std::vector<NotePlace> places;
  const double size = cell.width() * 0.24;
  const bool explained = look.shade == HintShade::Pattern || look.marks != decltype(look.marks){};
  if (explained || (style.notesInPlace && look.corner.Empty())) {
    for (const int digit : look.centre)
      places.push_back({digit, NoteKind::Centre, FixedPlace(cell, digit), size});
    return places;
  }
  // However many corners are taken, the digits rise in reading order.
  std::vector<QPointF> corners(cornerPlaces.begin(), cornerPlaces.begin() + look.corner.Size());
  std::sort(corners.begin(), corners.end(), [](QPointF one, QPointF other) {
    return std::pair(one.y(), one.x()) < std::pair(other.y(), other.x());
  });
  for (const int digit : look.corner) {
    places.push_back({digit, NoteKind::Corner,
                      cell.center() + corners[places.size()] * cell.width(), size * 0.94});
  }
  PlaceInMiddle(places, cell, look.centre, !look.corner.Empty());
  return places;
}

QString ColourLetter(int colour) { return QChar('A' + colour - 1); }

void DrawCell(QPainter& painter, const QRectF& cell, const CellLook& look, CellStyle style) {
  const Theme& theme = CurrentTheme();
  const double side = cell.width();
  painter.setRenderHint(QPainter::Antialiasing, false);
  painter.fillRect(cell, Ground(look, style, theme));
  if (look.shade == HintShade::Area || look.shade == HintShade::Pattern) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(Faded(theme.hint, 0.6));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPolygon(QPolygonF({cell.topLeft(), cell.topLeft() + QPointF(side / 9, 0),
                                   cell.topLeft() + QPointF(0, side / 9)}));
  }
  if (look.shade == HintShade::Mistake)
    StrokeRounded(painter, Inset(cell, 3), 4, theme.bad, 2, Qt::DashLine);
  if (look.colour != 0) {
    DrawFigure(painter, cell.center() + QPointF(0.43, 0.41) * side, ColourLetter(look.colour),
               Font(side * 0.14, QFont::Bold), theme.muted);
  }
  if (look.possible)
    StrokeRounded(painter, Inset(cell, side * 0.2), side, Faded(theme.good, 0.8),
                  std::max(1.5, side / 26));
  if (look.selected || look.cursor) {
    const double width = look.cursor ? std::max(2.0, side / 22) : 1;
    StrokeRounded(painter, cell, side / 12, theme.accent, width,
                  look.selected ? Qt::SolidLine : Qt::DotLine);
  }
  if (look.value != 0) DrawValue(painter, cell, look, theme);
  for (const NotePlace& note : PlaceNotes(cell, look, style)) DrawNote(painter, note, look, theme);
}

}  // namespace qd::desktop
