#include "desktop/widgets/controls.h"

#include <QLineEdit>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <algorithm>

#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/widgets/button.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {
namespace {

QFont FontOf(Label::Role role) {
  switch (role) {
    case Label::Role::Display:
      return Font(26, QFont::Bold);
    case Label::Role::Title:
      return Font(19, QFont::DemiBold);
    case Label::Role::Heading:
      return Font(15, QFont::DemiBold);
    case Label::Role::Note:
      return Font(13);
    case Label::Role::Caption:
      return Font(12, QFont::Medium);
    default:
      return Font(14);
  }
}

}  // namespace

Label::Label(Role role, const QString& text) {
  setTextFormat(Qt::PlainText);
  setText(text);
  setFont(FontOf(role));
  setWordWrap(role == Role::Body || role == Role::Note);
  // However long a name is, it is cut off rather than left to widen the window.
  setMinimumWidth(1);
  if (role == Role::Note || role == Role::Caption) setForegroundRole(QPalette::PlaceholderText);
}

Card::Card(QLayout* content, int margin) {
  content->setContentsMargins(margin, margin, margin, margin);
  setLayout(content);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  DrawCard(painter, rect());
}

void Picture::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_(painter, rect());
}

Choice::Choice(const QStringList& names, int current, std::function<void(int)> chosen,
               const std::vector<Icon>& icons) {
  setLayout(Padded(Row(2), {3, 3, 3, 3}));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  for (int index = 0; index < names.size(); ++index) {
    const Icon icon = icons.empty() ? Icon::None : icons.at(index);
    buttons_.push_back(new Button(Button::Kind::Segment, icon, names[index], [this, index, chosen] {
      Set(index);
      if (chosen) chosen(index);
    }));
    static_cast<QBoxLayout*>(layout())->addWidget(buttons_.back(), 1);
  }
  Set(current);
}

void Choice::Set(int index) {
  current_ = index;
  for (int each = 0; Button * button : buttons_) button->setChecked(each++ == index);
}

void Choice::HideNames() {
  for (Button* button : buttons_) {
    button->setAccessibleName(button->text());
    button->setToolTip(button->text());
    button->setText({});
    button->setFixedHeight(30);
    button->setMinimumWidth(32);
  }
}

void Choice::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  FillRounded(painter, rect(), 12, CurrentTheme().control);
  if (CurrentTheme().outlined) StrokeRounded(painter, rect(), 12, CurrentTheme().border, 1);
}

Stepper::Stepper(const QString& name, int least, int most, int value,
                 std::function<void(int)> changed)
    : value_(value) {
  auto* figure = new Label(Label::Role::Heading, QString::number(value));
  figure->setAlignment(Qt::AlignCenter);
  figure->setMinimumWidth(28);
  const auto step = [=, this](int change) {
    value_ = std::clamp(value_ + change, least, most);
    figure->setNum(value_);
    if (changed) changed(value_);
  };
  auto* less =
      new Button(Button::Kind::Bare, Icon::Minus, tr("%1: less").arg(name), [step] { step(-1); });
  auto* more =
      new Button(Button::Kind::Bare, Icon::Plus, tr("%1: more").arg(name), [step] { step(1); });
  less->setAutoRepeat(true);
  more->setAutoRepeat(true);
  setLayout(Field(name, new Card(Row(0, less, Grow{figure}, more), 2)));
}

QBoxLayout* Field(const QString& caption, QWidget* control) {
  control->setAccessibleName(caption);
  return Column(6, new Label(Label::Role::Caption, caption), control);
}

QLineEdit* TextField(const QString& name, const QString& text) {
  auto* field = new QLineEdit(text);
  field->setAccessibleName(name);
  field->setPlaceholderText(name);
  field->setTextMargins(8, 0, 8, 0);
  return field;
}

QLineEdit* NameField(const QString& name, const QString& text) {
  QLineEdit* field = TextField(name, text);
  field->setMaxLength(60);
  return field;
}

QWidget* Scrolling(QLayout* content) {
  auto* area = new QScrollArea;
  auto* inside = new QWidget;
  inside->setLayout(content);
  area->setWidget(inside);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  area->setFocusPolicy(Qt::TabFocus);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setMinimumHeight(24);
  area->verticalScrollBar()->setAttribute(Qt::WA_OpaquePaintEvent, false);
  area->viewport()->setAutoFillBackground(false);
  inside->setAutoFillBackground(false);
  return area;
}

}  // namespace qd::desktop
