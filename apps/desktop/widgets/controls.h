#pragma once

#include <QCoreApplication>
#include <QLabel>
#include <functional>
#include <vector>

#include "desktop/look/icons.h"

class QBoxLayout;
class QLineEdit;

namespace qd::desktop {

class Button;

/// Words that are never read as markup, so a player's own text stays text.
class Label : public QLabel {
 public:
  /// The part that the words play, which sets their size and colour. Body and Note wrap.
  enum class Role { Display, Title, Heading, Body, Note, Caption };

  explicit Label(Role role, const QString& text = {});
};

/// A panel on which related things stand.
class Card : public QWidget {
 public:
  explicit Card(QLayout* content, int margin = 16);

 protected:
  void paintEvent(QPaintEvent* event) override;
};

/// A picture that a function draws afresh at each size.
class Picture : public QWidget {
 public:
  using Draw = std::function<void(QPainter&, const QRectF&)>;

  explicit Picture(Draw draw) : draw_(std::move(draw)) {}

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Draw draw_;
};

/// A few alternatives side by side, of which one is chosen.
class Choice : public QWidget {
 public:
  /// `chosen` hears of the player's choices, not of Set.
  Choice(const QStringList& names, int current, std::function<void(int)> chosen = {},
         const std::vector<Icon>& icons = {});

  int Current() const { return current_; }
  void Set(int index);
  /// Leaves the icons to speak for themselves, with the names as tips.
  void HideNames();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<Button*> buttons_;
  int current_ = 0;
};

/// A whole number between two limits, with buttons for less and more.
class Stepper : public QWidget {
  Q_DECLARE_TR_FUNCTIONS(Stepper)

 public:
  Stepper(const QString& name, int least, int most, int value,
          std::function<void(int)> changed = {});

  int Value() const { return value_; }

 private:
  int value_;
};

/// A control under its caption, which is also its accessible name.
QBoxLayout* Field(const QString& caption, QWidget* control);

/// A field for one line of text.
QLineEdit* TextField(const QString& name, const QString& text = {});

/// A field for a name, short enough for the store in any script.
QLineEdit* NameField(const QString& name, const QString& text);

/// Wraps content that may be taller than its room.
QWidget* Scrolling(QLayout* content);

}  // namespace qd::desktop
