#include "desktop/scene/painter.h"

#include <QFontMetricsF>
#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <map>

#include "desktop/look/theme.h"
#include "scene/fit_lines.h"
#include "scene/palette.h"

namespace qd::desktop {
namespace {

QPainterPath PathToQt(const scene::Path& path) {
  using Verb = scene::Path::Verb;
  QPainterPath traced;
  for (const auto& [verb, to, firstHandle, secondHandle] : path.Steps()) {
    if (verb == Verb::Move) traced.moveTo(ToQt(to));
    if (verb == Verb::Line) traced.lineTo(ToQt(to));
    if (verb == Verb::Curve) traced.cubicTo(ToQt(firstHandle), ToQt(secondHandle), ToQt(to));
    if (verb == Verb::Close) traced.closeSubpath();
  }
  return traced;
}

class ScenePainter {
 public:
  ScenePainter(QPainter& painter, const scene::Palette& palette, const QRegion& dirty)
      : painter_(painter),
        palette_(palette),
        dirty_(dirty),
        scaled_(painter.worldTransform().isScaling()) {}

  void Paint(const scene::Scene& scene) {
    for (const scene::Item& item : scene.Items()) {
      std::visit([this](const auto& shape) { Paint(shape); }, item);
    }
  }

 private:
  /// Qt's fonts come in whole pixels, so under a scale one of this size is shrunk to fit.
  static constexpr int scaledFontSize = 100;

  struct Type {
    QFont font;
    QFontMetricsF metrics;
  };

  void Paint(const scene::Box& box) {
    const QRectF rect = ToQt(box.rect);
    if (!Shows(rect)) return;
    const double radius = std::min({box.radius, rect.width() / 2, rect.height() / 2});
    // A plain box on whole pixels stays sharp at any scale of the display, and is quick to fill.
    const bool sharp = radius == 0 && !scaled_ && rect == QRectF(rect.toRect());
    painter_.setRenderHint(QPainter::Antialiasing, !sharp);
    if (box.brush.ink.Base() != scene::Role::None) FillBox(rect, radius, box.brush);
    if (box.pen.width > 0) OutlineBox(box.rect, radius, box.pen);
  }

  void FillBox(const QRectF& rect, double radius, const scene::Brush& brush) {
    if (radius == 0 && !brush.gradient) return painter_.fillRect(rect, ColourOf(brush.ink));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(BrushOf(brush));
    painter_.drawRoundedRect(rect, radius, radius);
  }

  void OutlineBox(const scene::Rect& rect, double radius, const scene::Pen& pen) {
    if (!OutlineShows(rect, radius, pen.width)) return;
    const double inset = pen.width / 2;
    painter_.setPen(PenOf(pen));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(ToQt(rect.Inset(inset)), radius - inset, radius - inset);
  }

  void Paint(const scene::Figure& figure) {
    painter_.save();
    if (figure.clip) painter_.setClipRect(ToQt(*figure.clip), Qt::IntersectClip);
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(PenOf(figure.pen));
    painter_.setBrush(BrushOf(figure.brush));
    painter_.drawPath(PathToQt(figure.path));
    painter_.restore();
  }

  void Paint(const scene::Text& text) {
    const bool digit = text.text.size() == 1 && text.room == 0;
    if (digit && !Shows(ToQt(scene::Rect::Around(text.at, 2 * text.size, text.size)))) return;
    const Type& type = TypeOf(scaled_ ? scaledFontSize : qRound(text.size), text.weight);
    const double scale = scaled_ ? text.size / scaledFontSize : 1;
    const scene::Measure widthOf = [&](std::string_view part) {
      // One character is measured without being shaped, which halves the cost of a digit.
      return scale * (part.size() == 1 ? type.metrics.horizontalAdvance(QLatin1Char(part[0]))
                                       : type.metrics.horizontalAdvance(QString::fromUtf8(part)));
    };
    painter_.setFont(type.font);
    painter_.setPen(ColourOf(text.ink));
    double baseline = text.at.y + scale * type.metrics.capHeight() / 2;
    for (const std::string& line : scene::FitLines(text, widthOf)) {
      SetLine({text.LeftOf(widthOf(line)), baseline}, QString::fromStdString(line), scale);
      baseline += text.size * scene::lineSpacing;
    }
  }

  void SetLine(QPointF start, const QString& line, double scale) {
    if (!scaled_) return painter_.drawText(start, line);
    const QTransform before = painter_.worldTransform();
    painter_.scale(scale, scale);
    painter_.drawText(start / scale, line);
    painter_.setWorldTransform(before);
  }

  bool Shows(const QRectF& rect) const {
    return dirty_.isEmpty() || dirty_.intersects(rect.toAlignedRect());
  }

  /// A board's smooth frame costs more than a few cells do, and only its corners lie over them.
  bool OutlineShows(const scene::Rect& rect, double radius, double width) const {
    const QRect hollow = ToQt(rect.Inset(width)).toRect();
    const int corner = qCeil(std::max(0.0, radius - width));
    if (dirty_.isEmpty() || hollow.width() <= 2 * corner || hollow.height() <= 2 * corner) {
      return true;
    }
    const QRegion clear =
        QRegion(hollow.adjusted(0, corner, 0, -corner)) + hollow.adjusted(corner, 0, -corner, 0);
    return !(dirty_ - clear).isEmpty();
  }

  QColor ColourOf(const scene::Ink& ink) const {
    const auto [red, green, blue, alpha] = palette_.Of(ink);
    return QColor::fromRgbF(red, green, blue, alpha);
  }

  QBrush BrushOf(const scene::Brush& brush) const {
    if (brush.ink.Base() == scene::Role::None) return Qt::NoBrush;
    if (!brush.gradient) return ColourOf(brush.ink);
    QLinearGradient gradient(ToQt(brush.gradient->from), ToQt(brush.gradient->to));
    gradient.setColorAt(0, ColourOf(brush.ink));
    gradient.setColorAt(1, ColourOf(brush.gradient->ink));
    return gradient;
  }

  QPen PenOf(const scene::Pen& pen) const {
    const QColor colour = ColourOf(pen.ink);
    if (pen.width == 0 || colour.alpha() == 0) return Qt::NoPen;
    QPen made(colour, pen.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pen.gap > 0) made.setDashPattern({pen.dash, pen.gap});
    return made;
  }

  const Type& TypeOf(int pixels, scene::Weight weight) {
    constexpr std::array weights = {QFont::Normal, QFont::Medium, QFont::DemiBold, QFont::Bold};
    const std::pair key(pixels, weight);
    if (const auto known = types_.find(key); known != types_.end()) return known->second;
    QFont font = Font(pixels, weights.at(static_cast<int>(weight)));
    if (scaled_) font.setHintingPreference(QFont::PreferNoHinting);
    return types_.emplace(key, Type{font, QFontMetricsF(font)}).first->second;
  }

  QPainter& painter_;
  const scene::Palette& palette_;
  const QRegion dirty_;
  const bool scaled_;
  std::map<std::pair<int, scene::Weight>, Type> types_;
};

}  // namespace

void Paint(QPainter& painter, const scene::Scene& scene, const QRegion& dirty) {
  ScenePainter(painter, scene::PaletteOf(CurrentTheme().kind), dirty).Paint(scene);
}

void PaintPage(QPainter& painter, const scene::Page& page, const QRectF& box) {
  const double scale = std::min(box.width() / page.width, box.height() / page.height);
  painter.save();
  painter.translate(box.center());
  painter.scale(scale, scale);
  painter.translate(-page.width / 2, -page.height / 2);
  painter.fillRect(QRectF(0, 0, page.width, page.height), Qt::white);
  ScenePainter(painter, scene::Palette::ForPaper(), {}).Paint(page.scene);
  painter.restore();
}

}  // namespace qd::desktop
