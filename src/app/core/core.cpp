#include "app/core/core.h"

#include "common/translate.h"

namespace qd::app {

Core::Core(Host& platform, FrontEnd shownBy)
    : host(platform),
      store(platform.GetStore()),
      frontEnd(std::move(shownBy)),
      settings(store, frontEnd),
      seed(frontEnd.seed) {
  LoadPlayer();
  wordedIn_ = CatalogueInUse();
}

void Core::Go(Place place) {
  if ((place & (AtHome | AtSudoku | AtConnectFour)) == 0) return Visit(place);
  trail_.clear();
  Arrive(place);
}

void Core::Visit(Place place) {
  trail_.push_back(place_);
  DropFromTrail(place);
  Arrive(place);
}

void Core::Back() {
  const Place place = trail_.empty() ? AtHome : trail_.back();
  if (!trail_.empty()) trail_.pop_back();
  Arrive(place);
}

int Core::Depth() const {
  const auto start = std::ranges::find(trail_.rbegin(), trail_.rend(), AtHome);
  return place_ == AtHome ? 0 : 1 + static_cast<int>(start - trail_.rbegin());
}

void Core::Arrive(Place place) {
  dialogs.Close();
  jobs.CancelBackground();
  Current().Leave();
  place_ = place;
  ++arrivals_;
  Current().Enter();
}

void Core::FollowLanguage() {
  if (std::exchange(wordedIn_, CatalogueInUse()) == CatalogueInUse()) return;
  const bool inSettings = dialogs.Shown() != nullptr && dialogs.Shown()->name == "settings";
  for (const auto& [place, presenter] : presenters_) presenter->Reword();
  ++arrivals_;
  if (inSettings) ActionWithId("settings").run(*this, {});
}

void Core::Say(std::string text, std::string forPrograms) {
  if (text.empty()) return;
  message_ = {std::move(text), std::move(forPrograms), message_.serial + 1};
}

void Core::ClearMessage() {
  if (!message_.text.empty()) message_ = {.serial = message_.serial + 1};
}

bool Core::Offers(const ActionRow& row) const {
  if ((row.places & place_) == 0) return false;
  if (row.needs == Ability::Copy) return frontEnd.copy != nullptr;
  if (row.needs == Ability::Link) return !host.PageAddress().empty();
  return row.needs != Ability::Paste || frontEnd.paste != nullptr;
}

Offer Core::Describe(std::string_view id) const {
  const ActionRow& row = ActionWithId(id);
  const auto words = [](const char* text) { return text == nullptr ? "" : Tr(text); };
  return {.action = {std::string(id)},
          .title = words(row.title),
          .help = words(row.help),
          .label = words(row.label != nullptr ? row.label : row.title),
          .icon = std::string(row.icon),
          .usage = std::string(row.usage),
          .enabled = Offers(row) && (row.refusal == nullptr || row.refusal(*this) == nullptr),
          .checked = row.checked != nullptr ? std::optional(row.checked(*this)) : std::nullopt};
}

Offer Core::Alternative(std::string_view id, std::string_view argument, std::string title,
                        bool checked) const {
  Offer offer = Describe(id);
  offer.action.argument = argument;
  offer.label = offer.title = std::move(title);
  offer.help.clear();
  if (!offer.usage.empty()) offer.usage = fmt::format("{} {}", ActionWithId(id).Word(), argument);
  offer.checked = checked;
  return offer;
}

void Core::LoadPlayer() {
  player_ = store.GetPlayers().Hold();
  settings.Load(player_);
}

}  // namespace qd::app
