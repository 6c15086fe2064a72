#pragma once

class QLabel;
class QString;
class QWidget;

namespace qd::desktop {

/// Shows a passing message in the window that holds `owner`, in place of the last one in any
/// window, and has screen readers say it. It stands as near the head of the window as it can
/// without covering a button, a field or the board of a torn-off view, and outside a window that
/// has no such place. Empty text only takes the last message away.
void ShowToast(QWidget* owner, const QString& text);

/// Sets a label's words and, if they are new, has screen readers say them.
void SetAndAnnounce(QLabel* label, const QString& text);

/// Has screen readers say the words.
void Announce(QWidget* owner, const QString& text);

}  // namespace qd::desktop
