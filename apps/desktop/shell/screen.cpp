#include "desktop/shell/screen.h"

#include <QMenu>
#include <QShortcut>

#include "desktop/shell/words.h"
#include "desktop/widgets/controls.h"
#include "desktop/widgets/layout.h"

namespace qd::desktop {

Screen::Screen(AppLink& link, KeyMap keys) : link_(link), buttons_(link, std::move(keys)) {
  BindKeys(this, link, buttons_.Keys());
}

void Screen::Refresh() {
  if (title_ != nullptr) {
    title_->setText(OwnText(link_->GetPage().title));
    subtitle_->setText(Subtitle());
  }
  // Qt would hand the keyboard from a button that goes to whichever comes next.
  const QWidget* focused = focusWidget();
  const bool usable = focused != nullptr && focused->hasFocus();
  buttons_.Refresh();
  Show();
  if (usable && !(focused->isVisible() && focused->isEnabled())) setFocus();
}

QString Screen::Subtitle() const { return OwnText(link_->GetPage().subtitle); }

void Screen::Compose(QBoxLayout* tools, QBoxLayout* content) {
  title_ = new Label(Label::Role::Title);
  subtitle_ = new Label(Label::Role::Caption);
  subtitle_->setContentsMargins(0, 4, 0, 0);
  subtitle_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QBoxLayout* header = Row(8, buttons_.Small("back"), title_, Grow{subtitle_}, tools, MenuButton());
  setLayout(Padded(Column(8, header, Grow{content}), {14, 10, 14, 14}));
}

QWidget* Screen::MenuButton() {
  auto* button = new IconButton("menu", QTr("Menu"));
  const auto open = [this, button] { OpenMenu(*button); };
  connect(button, &QAbstractButton::clicked, this, open);
  new QShortcut(Qt::Key_F10, this, this, open);
  return button;
}

void Screen::OpenMenu(const QWidget& button) {
  QMenu* menu = PassingMenu(this);
  for (std::vector<app::Offer>& group : link_->GetMenu()) {
    std::erase_if(group, [this](const app::Offer& offer) { return buttons_.Shows(offer); });
    menu->addSeparator();
    buttons_.Fill(*menu, group);
  }
  // The window's own go before the last, which quits.
  menu->insertActions(menu->actions().back(), window()->actions());
  menu->popup(button.mapToGlobal(button.rect().bottomRight()) -
              QPoint(menu->sizeHint().width(), 0));
}

QBoxLayout* Screen::Centred(QBoxLayout* content, int width, int height) {
  QWidget* holder = Holding(content);
  holder->setMaximumSize(width, height);
  return Column(0, Stretch{}, Grow{Row(0, Stretch{}, Grow{holder, 1000}, Stretch{}), 1000},
                Stretch{});
}

}  // namespace qd::desktop
