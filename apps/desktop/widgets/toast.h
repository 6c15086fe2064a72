#pragma once

class QString;
class QWidget;

namespace qd::desktop {

/// Shows a passing message at the head of the window that holds `owner`, in place of the last one,
/// and has screen readers say it.
void ShowToast(QWidget* owner, const QString& text);

/// Has screen readers say a widget's name, which has just changed.
void Announce(QWidget* widget);

}  // namespace qd::desktop
