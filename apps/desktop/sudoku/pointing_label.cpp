#include "desktop/sudoku/pointing_label.h"

#include <algorithm>

#include "desktop/shell/words.h"

namespace qd::desktop {

PointingLabel::PointingLabel(std::function<void(const QString&)> point)
    : Label(Role::Body), point_(std::move(point)) {
  setTextInteractionFlags(Qt::LinksAccessibleByMouse);
  setFocusPolicy(Qt::NoFocus);
  setContextMenuPolicy(Qt::NoContextMenu);
  connect(this, &QLabel::linkHovered, this, &PointingLabel::PointAt);
  connect(this, &QLabel::linkActivated, this, &PointingLabel::PointAt);
}

void PointingLabel::SetSpans(std::span<const app::TextSpan> spans) {
  const bool points =
      std::ranges::any_of(spans, [](const app::TextSpan& span) { return span.cell.has_value(); });
  QString text;
  for (const app::TextSpan& span : spans) {
    const QString words = points ? Text(span.text).toHtmlEscaped() : Text(span.text);
    text += span.cell ? QString(R"(<a href="%1">%1</a>)").arg(words) : words;
  }
  pointed_.clear();
  setTextFormat(points ? Qt::RichText : Qt::PlainText);
  setText(text);
  setVisible(!spans.empty());
}

void PointingLabel::PointAt(const QString& cell) {
  if (std::exchange(pointed_, cell) != cell) point_(cell);
}

}  // namespace qd::desktop
