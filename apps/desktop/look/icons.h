#pragma once

class QColor;
class QPainter;
class QRectF;

namespace qd::desktop {

/// The line drawings of the interface.
enum class Icon {
  None,
  Back,
  Bookmark,
  Calendar,
  Centre,
  Chart,
  Check,
  Close,
  Colour,
  Corner,
  Digit,
  Erase,
  Eye,
  First,
  Folder,
  Hint,
  Keyboard,
  Last,
  Learn,
  Menu,
  Minus,
  Next,
  Notes,
  Paste,
  Pause,
  Pencil,
  Play,
  Plus,
  Previous,
  Redo,
  Rewind,
  Saves,
  Settings,
  Stamp,
  Trash,
  Trophy,
  Undo,
  Views,
  Warning,
};

/// Draws an icon to fill a square, as vectors, so that it is sharp at any scale.
void DrawIcon(QPainter& painter, Icon icon, const QRectF& box, const QColor& colour);

}  // namespace qd::desktop
