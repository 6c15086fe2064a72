#include "desktop/shell/action_buttons.h"

#include <QMenu>
#include <algorithm>

#include "desktop/shell/app_link.h"
#include "desktop/shell/words.h"
#include "desktop/widgets/choice.h"

namespace qd::desktop {
namespace {

QString TipOf(const app::Offer& offer, const QString& key) {
  const QString title = key.isEmpty() ? Text(offer.title)
                                      : QTr("{action} ({keys})", Arg("action", offer.title),
                                            Arg("keys", key.toStdString()));
  return offer.help.empty() ? title : title + '\n' + Text(offer.help);
}

}  // namespace

ActionButtons::Source ActionButtons::Row(std::string_view id) const {
  return [&link = link_, id] { return link->Describe(id); };
}

void ActionButtons::Add(QAbstractButton* button, Source source) {
  QObject::connect(button, &QAbstractButton::clicked, button,
                   [&link = link_, view = view_, source] {
                     if (const auto offer = source())
                       link.Do({offer->action.id, offer->action.argument, view});
                   });
  Dress(followers_.emplace_back(Follower{button, std::move(source), app::Offer()}));
}

void ActionButtons::Refresh() {
  std::erase_if(followers_, [](const Follower& follower) { return follower.button.isNull(); });
  for (Follower& follower : followers_) Dress(follower);
}

void ActionButtons::Dress(Follower& follower) const {
  QAbstractButton& button = *follower.button;
  const std::optional<app::Offer> before = std::exchange(follower.shown, follower.source());
  if (before.has_value() != follower.shown.has_value()) button.setVisible(!before);
  if (!follower.shown) return;
  const app::Offer& offer = *follower.shown;
  button.setCheckable(offer.checked.has_value());
  button.setChecked(offer.checked.value_or(false));
  if (before == offer) return;
  SetPlainText(&button, OwnText(offer.label));
  button.setIcon(Icon(Text(offer.icon)));
  button.setAccessibleName(Text(offer.title));
  button.setAccessibleDescription(Text(offer.help));
  button.setToolTip(TipOf(offer, KeyText(keys_, offer.action.id)));
  button.setEnabled(offer.enabled);
  button.update();
}

bool ActionButtons::Shows(const app::Offer& offer) const {
  for (const auto& [widget, id] : standIns_) {
    if (id == offer.action.id && !widget.isNull() && widget->isVisible()) return true;
  }
  return std::ranges::any_of(followers_, [&](const Follower& follower) {
    return !follower.button.isNull() && follower.button->isVisible() && follower.shown &&
           follower.shown->action == offer.action;
  });
}

void ActionButtons::Fill(QMenu& menu, const std::vector<app::Offer>& offers) const {
  for (const app::Offer& offer : offers) {
    const QString key = KeyText(keys_, offer.action.id);
    const QString title = Text(offer.title).replace('&', "&&");
    QAction* item = menu.addAction(key.isEmpty() ? title : title + '\t' + key, &link_,
                                   [&link = link_, action = offer.action] { link.Do(action); });
    item->setEnabled(offer.enabled);
    item->setCheckable(offer.checked.has_value());
    item->setChecked(offer.checked.value_or(false));
  }
}

QMenu* PassingMenu(QWidget* owner) {
  auto* menu = new QMenu(owner);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  return menu;
}

Choice* ChoiceOf(AppLink& link, const std::vector<app::Offer>& offers, const QStringList& icons) {
  QStringList names;
  for (const app::Offer& offer : offers) names << Text(offer.label);
  return new Choice(
      names, CheckedIndex(offers), [&link, offers](int index) { link.Do(offers.at(index).action); },
      icons);
}

int CheckedIndex(const std::vector<app::Offer>& offers) {
  return static_cast<int>(std::ranges::find(offers, std::optional(true), &app::Offer::checked) -
                          offers.begin());
}

}  // namespace qd::desktop
