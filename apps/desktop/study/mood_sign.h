#pragma once

#include "app/pages/study_pages.h"

class QPainter;
class QRectF;

namespace qd::desktop {

/// A tick or a warning on a tinted square; in a plain mood, the icon that is named.
void DrawMoodSign(QPainter& painter, const QRectF& box, app::Mood mood, const char* plainIcon);

}  // namespace qd::desktop
