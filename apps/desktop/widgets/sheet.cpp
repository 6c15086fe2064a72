#include "desktop/widgets/sheet.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include "desktop/look/theme.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {

Sheet::Sheet(QWidget* owner, const QString& title, int width)
    : body_(Column(12)), foot_(Row(8, Stretch{})) {
  if (Sheet* earlier = Over(owner)) earlier->Dismiss();
  setParent(owner->window());
  focusBefore_ = window()->focusWidget();
  auto* close = new Button(Button::Kind::Bare, Icon::Close, tr("Close"), [this] { Dismiss(); });
  auto* heading = new Label(Label::Role::Title, title);
  card_ = new Card(Column(12, Row(8, Grow{heading}, close), Grow{body_}, foot_), 20);
  card_->setMaximumWidth(width);
  setLayout(Padded(Column(0, Stretch{}, Row(0, Stretch{}, Grow{card_, 1000}, Stretch{}), Stretch{}),
                   {12, 12, 12, 12}));
  setAccessibleName(title);
  setAttribute(Qt::WA_NoMousePropagation);
  setFocusPolicy(Qt::ClickFocus);
  setGeometry(parentWidget()->rect());
  parentWidget()->installEventFilter(this);
  show();
  setFocus();
  TellWindowsAbove(openedEvent);
  window()->activateWindow();
  QAccessibleEvent start(this, QAccessible::DialogStart);
  QAccessible::updateAccessibility(&start);
}

void Sheet::TellWindowsAbove(QEvent::Type type) const {
  for (QWidget* child : window()->findChildren<QWidget*>()) {
    QEvent event(type);
    if (child->isWindow()) QCoreApplication::sendEvent(child, &event);
  }
}

Sheet* Sheet::Over(const QWidget* widget) {
  for (QObject* child : widget->window()->children()) {
    auto* sheet = dynamic_cast<Sheet*>(child);
    if (sheet != nullptr && !sheet->isHidden()) return sheet;
  }
  return nullptr;
}

void Sheet::AddText(const QString& text) {
  body_->addWidget(new Label(Label::Role::Body, text));
  setAccessibleDescription(text);
}

Button* Sheet::AddButton(Button::Kind kind, const QString& text, std::function<void()> act) {
  auto* button = new Button(kind, Icon::None, text, [this, act = std::move(act)] {
    Dismiss();
    if (act) act();
  });
  foot_->setContentsMargins(0, 6, 0, 0);
  button->setMinimumWidth(std::max(88, button->sizeHint().width()));
  foot_->addWidget(button);
  if (kind == Button::Kind::Primary) primary_ = button;
  return button;
}

void Sheet::MakeTall(int most) {
  card_->setMaximumHeight(most);
  static_cast<QBoxLayout*>(layout())->setStretch(1, 1000);
}

void Sheet::Dismiss() {
  if (isHidden()) return;
  if (focusBefore_) focusBefore_->setFocus();
  hide();
  deleteLater();
  TellWindowsAbove(dismissedEvent);
  if (dismissed_) dismissed_();
}

bool Sheet::event(QEvent* event) {
  // The window's shortcuts wait until the sheet has gone, but for the one that quits.
  if (event->type() == QEvent::ShortcutOverride) {
    event->setAccepted(static_cast<QKeyEvent*>(event)->keyCombination() != (Qt::CTRL | Qt::Key_Q));
    return true;
  }
  return QWidget::event(event);
}

bool Sheet::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
  return false;
}

void Sheet::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(rect(), Faded(ThemeOf(ThemeKind::Dark).window, 0.55));
}

void Sheet::keyPressEvent(QKeyEvent* event) {
  const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
  if (event->key() == Qt::Key_Escape) Dismiss();
  // A text field passes Enter on, even when it has dismissed the sheet for it.
  if (enter && primary_ != nullptr && !isHidden()) primary_->click();
}

bool Sheet::focusNextPrevChild(bool next) {
  QWidget* const start = focusWidget() != nullptr ? focusWidget() : this;
  QWidget* widget = start;
  do {
    widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
  } while (widget != start &&
           !(isAncestorOf(widget) && widget->isVisible() && widget->isEnabled() &&
             (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr));
  widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
  return true;
}

void ShowNotice(QWidget* owner, const QString& title, const QString& text) {
  auto* sheet = new Sheet(owner, title, 500);
  sheet->AddText(text);
  sheet->AddButton(Button::Kind::Primary, Sheet::tr("OK"));
}

void Confirm(QWidget* owner, const QString& title, const QString& text, const QString& verb,
             std::function<void()> act) {
  auto* sheet = new Sheet(owner, title);
  sheet->AddText(text);
  sheet->AddButton(Button::Kind::Plain, Sheet::tr("Cancel"));
  sheet->AddButton(Button::Kind::Primary, verb, std::move(act));
}

void AskName(QWidget* owner, const QString& title, const QString& text,
             std::function<void(const QString&)> act) {
  auto* sheet = new Sheet(owner, title);
  QLineEdit* field = NameField(title, text);
  sheet->Body()->addWidget(field);
  sheet->AddButton(Button::Kind::Plain, Sheet::tr("Cancel"));
  sheet->AddButton(Button::Kind::Primary, Sheet::tr("Save"),
                   [field, act = std::move(act)] { act(field->text().trimmed()); });
  field->selectAll();
  field->setFocus();
}

}  // namespace qd::desktop
