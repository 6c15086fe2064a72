#include "desktop/widgets/dialog.h"

#include <QKeyEvent>
#include <QPainter>

#include "desktop/look/theme.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/translate.h"

namespace qd::desktop {

Dialog::Dialog(QWidget* owner, const QString& title, int width)
    : body_(Column(12)), foot_(Row(8, Stretch{})) {
  if (Dialog* earlier = Over(owner)) earlier->reject();
  setParent(owner->window(), Qt::Widget);
  focusBefore_ = window()->focusWidget();
  auto* close = new IconButton("close", QTr("Close"), [this] { reject(); });
  auto* heading = new Label(Label::Role::Title, title);
  auto* card = new Card(Column(12, Row(8, Grow{heading}, close), Grow{body_}, foot_), 20);
  card->setMaximumWidth(width);
  setLayout(Padded(Column(0, Stretch{}, Row(0, Stretch{}, Grow{card, 1000}, Stretch{}), Stretch{}),
                   {12, 12, 12, 12}));
  setAccessibleName(title);
  setAttribute(Qt::WA_DeleteOnClose);
  setAttribute(Qt::WA_NoMousePropagation);
  setFocusPolicy(Qt::ClickFocus);
  setGeometry(parentWidget()->rect());
  parentWidget()->installEventFilter(this);
  show();
  setFocus();
  window()->raise();
  window()->activateWindow();
}

Dialog* Dialog::Over(const QWidget* widget) {
  for (QObject* child : widget->window()->children()) {
    auto* dialog = dynamic_cast<Dialog*>(child);
    if (dialog != nullptr && !dialog->isHidden()) return dialog;
  }
  return nullptr;
}

void Dialog::AddToFoot(Button* button) {
  foot_->setContentsMargins(0, 6, 0, 0);
  button->setMinimumWidth(std::max(88, button->sizeHint().width()));
  foot_->addWidget(button);
}

Button* Dialog::AddButton(Button::Kind kind, const QString& text) {
  auto* button = new Button(kind, {}, text, [this] { accept(); });
  AddToFoot(button);
  return button;
}

void Dialog::done(int result) {
  if (isHidden()) return;
  if (focusBefore_) focusBefore_->setFocus();
  hide();
  QDialog::done(result);
}

bool Dialog::event(QEvent* event) {
  // The window's shortcuts wait until the dialog has gone, but for the one that quits.
  if (event->type() == QEvent::ShortcutOverride) {
    event->setAccepted(static_cast<QKeyEvent*>(event)->keyCombination() != (Qt::CTRL | Qt::Key_Q));
    return true;
  }
  return QDialog::event(event);
}

bool Dialog::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize) setGeometry(parentWidget()->rect());
  return false;
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(rect(), Faded(ThemeOf(ThemeKind::Dark).window, 0.55));
}

void Dialog::keyPressEvent(QKeyEvent* event) {
  QDialog::keyPressEvent(event);
  // No key goes on to the window behind.
  event->accept();
}

bool Dialog::focusNextPrevChild(bool next) {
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
  auto* dialog = new Dialog(owner, title, 500);
  dialog->Body()->addWidget(new Label(Label::Role::Body, text));
  dialog->setAccessibleDescription(text);
  dialog->AddButton(Button::Kind::Primary, QTr("OK"));
}

}  // namespace qd::desktop
