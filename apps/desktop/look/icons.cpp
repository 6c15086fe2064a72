#include "desktop/look/icons.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextStream>
#include <map>

namespace qd::desktop {
namespace {

/// Reads strokes on a grid of 24 by 24: `M x y` moves, `L x y` draws, `C` with three points curves,
/// `Z` closes, `O x y radius` is a circle and `R x y width height radius` a rounded rectangle.
QPainterPath Trace(QString strokes) {
  QTextStream in(&strokes);
  const auto number = [&in] {
    double value = 0;
    in >> value;
    return value;
  };
  const auto point = [&number] { return QPointF{number(), number()}; };
  QPainterPath path;
  for (char verb = 0; (in >> Qt::ws >> verb).status() == QTextStream::Ok;) {
    if (verb == 'Z') {
      path.closeSubpath();
      continue;
    }
    const QPointF at = point();
    if (verb == 'M') path.moveTo(at);
    if (verb == 'L') path.lineTo(at);
    if (verb == 'C') {
      const QPointF control = point();
      path.cubicTo(at, control, point());
    }
    if (verb == 'O') {
      const double radius = number();
      path.addEllipse(at, radius, radius);
    }
    if (verb == 'R') {
      const QRectF box(at, at + point());
      const double radius = number();
      path.addRoundedRect(box, radius, radius);
    }
  }
  return path;
}

const std::map<Icon, QPainterPath>& Paths() {
  static const std::map<Icon, QPainterPath> paths = {
      {Icon::None, {}},
      {Icon::Back, Trace("M20 12 L4.5 12 M11 5.5 L4.5 12 L11 18.5")},
      {Icon::Bookmark, Trace("M6.5 4 L17.5 4 L17.5 20.5 L12 16.3 L6.5 20.5 Z")},
      {Icon::Calendar,
       Trace("R3.5 5 17 15.5 3 M3.5 10 L20.5 10 M8 3 L8 6.5 M16 3 L16 6.5 O15.5 15.5 0.9")},
      {Icon::Centre, Trace("R3 3 18 18 4 O8 12 0.5 O12 12 0.5 O16 12 0.5")},
      {Icon::Chart, Trace("M4 4 L4 20 L20.5 20 M8 15 L11.5 10 L15 13 L19.5 6.5")},
      {Icon::Check, Trace("M4.5 12.8 L9.7 18 L19.5 6.8")},
      {Icon::Close, Trace("M6 6 L18 18 M18 6 L6 18")},
      {Icon::Colour, Trace("M12 3 C14 6.5 18.5 10 18.5 14.5 C18.5 23 5.5 23 5.5 14.5 C5.5 10 10 "
                           "6.5 12 3 M9 15 C9.2 16.4 10 17.2 11.3 17.5")},
      {Icon::Corner, Trace("R3 3 18 18 4 O7.7 7.7 0.5 O16.3 7.7 0.5 O7.7 16.3 0.5")},
      {Icon::Digit, Trace("R3 3 18 18 4 M9 7.8 L15 7.8 L11 16.5")},
      {Icon::Erase,
       Trace("M9 5.5 L21 5.5 L21 18.5 L9 18.5 L2.5 12 Z M12 9.5 L17 14.5 M17 9.5 L12 14.5")},
      {Icon::Eye, Trace("M2.5 12 C7 3.5 17 3.5 21.5 12 C17 20.5 7 20.5 2.5 12 O12 12 2.8")},
      {Icon::First, Trace("M17.5 6 L11.5 12 L17.5 18 M6.5 6 L6.5 18")},
      {Icon::Folder, Trace("M3 5.5 L9.5 5.5 L11.5 8.3 L21 8.3 L21 19 L3 19 Z")},
      {Icon::Hint, Trace("M9.3 17 C9.3 14 5.8 13.2 5.8 9.2 C5.8 1 18.2 1 18.2 9.2 C18.2 13.2 14.7 "
                         "14 14.7 17 Z M10 20.7 L14 20.7")},
      {Icon::Keyboard,
       Trace("R2 5.5 20 13 3 O6.6 10 0.1 O10.2 10 0.1 O13.8 10 0.1 O17.4 10 0.1 M8 14.5 L16 14.5")},
      {Icon::Last, Trace("M6.5 6 L12.5 12 L6.5 18 M17.5 6 L17.5 18")},
      {Icon::Learn, Trace("M2 9.5 L12 4.5 L22 9.5 L12 14.5 Z M6 12 L6 16.5 C9 20.3 15 20.3 18 16.5 "
                          "L18 12 M22 9.5 L22 15")},
      {Icon::Menu, Trace("M4.5 6.5 L19.5 6.5 M4.5 12 L19.5 12 M4.5 17.5 L19.5 17.5")},
      {Icon::Minus, Trace("M5 12 L19 12")},
      {Icon::Next, Trace("M9 5.5 L15.5 12 L9 18.5")},
      {Icon::Notes, Trace("O5.5 5.5 0.7 O12 5.5 0.7 O18.5 5.5 0.7 O5.5 12 0.7 O12 12 0.7 O5.5 18.5 "
                          "0.7 M17.5 14 L17.5 21 M14 17.5 L21 17.5")},
      {Icon::Paste, Trace("M8.5 5.5 L5 5.5 L5 21 L19 21 L19 5.5 L15.5 5.5 R8.5 3 7 4.5 1.5")},
      {Icon::Pause, Trace("R6.5 5 3 14 1 R14.5 5 3 14 1")},
      {Icon::Pencil, Trace("M4 20 L5 15 L16.3 3.7 L20.3 7.7 L9 19 Z M13.7 6.3 L17.7 10.3")},
      {Icon::Play, Trace("M7.5 4.8 L19 12 L7.5 19.2 Z")},
      {Icon::Plus, Trace("M5 12 L19 12 M12 5 L12 19")},
      {Icon::Previous, Trace("M15 5.5 L8.5 12 L15 18.5")},
      {Icon::Redo,
       Trace("M15.5 4.5 L20 9 L15.5 13.5 M20 9 L9.5 9 C2.3 9 2.3 19.5 9.5 19.5 L13.5 19.5")},
      {Icon::Rewind, Trace("M7 4.5 L2.5 9 L7 13.5 M12 4.5 L7.5 9 L12 13.5 M7.5 9 L16 9 C23.2 9 "
                           "23.2 19.5 16 19.5 L11 19.5")},
      {Icon::Saves, Trace("R3.5 10 17 10.5 2.5 M6 6.7 L18 6.7 M8.5 3.5 L15.5 3.5")},
      {Icon::Settings, Trace("M3.5 7.5 L12 7.5 O15 7.5 2.8 M18 7.5 L20.5 7.5 M3.5 16.5 L6 16.5 O9 "
                             "16.5 2.8 M12 16.5 L20.5 16.5")},
      {Icon::Stamp, Trace("M5.5 3.5 L19.5 11.5 L13 13.5 L9.5 19.8 Z")},
      {Icon::Trash, Trace("M4 7 L20 7 M9.5 7 L9.5 4 L14.5 4 L14.5 7 M6 7 L7 20.5 L17 20.5 L18 7")},
      {Icon::Trophy,
       Trace("M7 3.7 L17 3.7 L17 9 C17 16 7 16 7 9 Z M7 6 L3.5 6 C3.5 9.5 5 11 7.3 11.2 M17 6 "
             "L20.5 6 C20.5 9.5 19 11 16.7 11.2 M12 14.5 L12 20 M8 20.3 L16 20.3")},
      {Icon::Undo,
       Trace("M8.5 4.5 L4 9 L8.5 13.5 M4 9 L14.5 9 C21.7 9 21.7 19.5 14.5 19.5 L10.5 19.5")},
      {Icon::Views, Trace("R3 8.5 13 12 2.5 M8 5 L8 4 L21 4 L21 15.5 L19.5 15.5")},
      {Icon::Warning, Trace("M12 3.5 L21.7 20 L2.3 20 Z M12 10 L12 13.5 O12 16.8 0.1")},
  };
  return paths;
}

}  // namespace

void DrawIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(box.topLeft());
  painter.scale(box.width() / 24, box.height() / 24);
  painter.strokePath(Paths().at(icon),
                     QPen(colour, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.restore();
}

}  // namespace qd::desktop
