#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QSpinBox>
#include <functional>

class QLineEdit;

namespace qd::desktop {

/// Words that are never read as markup, so a player's own text stays text.
class Label : public QLabel {
 public:
  /// The part that the words play, which sets their size and colour. Lead, Body and Note
  /// wrap.
  enum class Role { Display, Title, Heading, Lead, Body, Note, Caption };

  explicit Label(Role role, const QString& text = {});
};

/// A panel on which related things stand.
class Card : public QWidget {
 public:
  explicit Card(QLayout* content, int margin = 16);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// A widget that a function paints afresh at each size.
class Canvas : public QWidget {
 public:
  using Draw = std::function<void(QPainter&, const QRectF&)>;

  explicit Canvas(Draw draw) : draw_(std::move(draw)) {}

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Draw draw_;
};

/// A whole number between two limits, which is typed or stepped.
class SpinBox : public QSpinBox {
 public:
  SpinBox(int least, int most, int initial, std::function<void(int)> changed = {});
};

/// A thin bar. Until it is given a range, it shows only that work is going on.
class ProgressBar : public QProgressBar {
 public:
  explicit ProgressBar(const QString& name);
};

/// A field for one line of text.
QLineEdit* TextField(const QString& name, const QString& text = {});

/// Tells each new size of a widget, so that what it holds can be arranged to suit.
void WhenResized(QWidget* widget, std::function<void(QSize)> resized);

/// A widget that holds a layout and draws nothing.
QWidget* Holding(QLayout* content);

/// Wraps content that may be taller than its room. It asks for the room that would show it all.
QWidget* Scrolling(QLayout* content);

}  // namespace qd::desktop
