#include "desktop/shell/screen.h"

#include <QMenu>

#include "desktop/shell/files.h"
#include "desktop/shell/shell.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/layout.h"
#include "desktop/widgets/sheet.h"

namespace qd::desktop {

void Screen::Paste(const QString& text) { OpenText(shell_, text); }

void Screen::Compose(QBoxLayout* header, QBoxLayout* content) {
  QAction* home =
      AddAction(this, QObject::tr("Home"), {Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Home},
                [this] { shell_.Go(Shell::Page::Home); });
  header->insertWidget(0, new Button(Button::Kind::Bare, Icon::Back, home));
  setLayout(Padded(Column(6, header, Grow{content}), {14, 10, 14, 14}));
}

QAction* Screen::WindowAction(const char* name) const {
  return shell_.Window()->findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

QWidget* Screen::MenuButton(const std::vector<QAction*>& items) {
  auto* menu = new QMenu(this);
  for (QAction* item : items) menu->addAction(item != nullptr ? item : menu->addSeparator());
  auto* button = new Button(Button::Kind::Bare, Icon::Menu, QObject::tr("Menu"), [this, menu] {
    menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width() - 14, 48)));
  });
  AddAction(this, QObject::tr("Menu"), {Qt::Key_F10}, [button] { button->click(); });
  return button;
}

QBoxLayout* Screen::Centred(QBoxLayout* content, int width, int height) {
  auto* holder = new QWidget;
  holder->setLayout(content);
  holder->setMaximumSize(width, height);
  return Column(0, Stretch{}, Grow{Row(0, Stretch{}, Grow{holder, 1000}, Stretch{}), 1000},
                Stretch{});
}

QAction* AddAction(QWidget* owner, const QString& text, const QList<QKeySequence>& keys,
                   std::function<void()> act) {
  auto* action = new QAction(text, owner);
  action->setShortcuts(keys);
  action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  owner->addAction(action);
  QObject::connect(action, &QAction::triggered, owner, std::move(act));
  return action;
}

std::function<void()> Posting(QObject* context, std::function<void()> act) {
  return [context, act = std::move(act)] {
    QMetaObject::invokeMethod(context, act, Qt::QueuedConnection);
  };
}

bool Attempt(QWidget* owner, const QString& failure, const std::function<void()>& act) {
  try {
    act();
    return true;
  } catch (const std::exception& error) {
    ShowNotice(owner, failure, Text(error.what()));
    return false;
  }
}

}  // namespace qd::desktop
