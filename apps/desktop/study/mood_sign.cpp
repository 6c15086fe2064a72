#include "desktop/study/mood_sign.h"

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"

namespace qd::desktop {

void DrawMoodSign(QPainter& painter, const QRectF& box, app::Mood mood, const char* plainIcon) {
  const Theme& theme = CurrentTheme();
  // In the order of the moods.
  const std::array<std::pair<QColor, const char*>, 3> signs = {
      {{theme.muted, plainIcon}, {theme.good, "tick"}, {theme.bad, "warning"}}};
  const auto& [colour, icon] = signs.at(static_cast<std::size_t>(mood));
  FillRounded(painter, box, 10, theme.Tint(colour, 0.16));
  DrawIcon(painter, icon, Inset(box, 8), colour);
}

}  // namespace qd::desktop
