#pragma once

#include <QAbstractButton>
#include <functional>

#include "desktop/look/icons.h"

namespace qd::desktop {

/// A button in the theme's manner. A click leaves the keyboard where it was, on the board.
class Button : public QAbstractButton {
 public:
  /// How much a button stands out, and how its icon and words are arranged.
  enum class Kind {
    /// The one thing that a screen expects.
    Primary,
    Plain,
    /// An icon alone; the words are its tip and its accessible name.
    Bare,
    /// An icon over small words.
    Tool,
    /// One of the alternatives of a Choice.
    Segment,
    /// A card with an icon, a title and a line of detail.
    Tile,
    /// A line of words with a switch.
    Switch,
  };

  Button(Kind kind, Icon icon, const QString& text, std::function<void()> clicked = {});
  /// A button that triggers an action, and is enabled and checked when the action is.
  Button(Kind kind, Icon icon, QAction* action);

  void SetIcon(Icon icon);
  /// Sets the second line of a tile or a switch.
  void SetDetail(const QString& detail);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  /// Draws what stands on the button's ground, in the colour that suits that ground.
  virtual void DrawFace(QPainter& painter, const QColor& ink);

 private:
  QColor Ground() const;
  QFont FaceFont() const;
  void DrawWords(QPainter& painter, const QRectF& box, const QColor& ink) const;

  Kind kind_;
  Icon icon_;
  QString detail_;
};

}  // namespace qd::desktop
