#include "app/app.h"

#include "app/connect4/setup.h"
#include "app/core/core.h"
#include "app/start.h"
#include "app/sudoku/new_sudoku.h"
#include "app/sudoku/rule_notes.h"
#include "common/translate.h"

namespace qd::app {

App::App(Host& host, FrontEnd frontEnd) : core_(std::make_unique<Core>(host, std::move(frontEnd))) {
  Settle();
}

App::~App() { Shutdown(); }

void App::Begin(const Start& start) {
  if (const auto* sudoku = std::get_if<SudokuStart>(&start.game)) StartSudoku(*core_, *sudoku);
  if (const auto* four = std::get_if<ConnectFourStart>(&start.game)) {
    StartConnectFour(*core_, *four);
  }
  Settle();
}

bool App::Do(const Action& action) {
  const ActionRow& row = ActionWithId(action.id);
  if (!core_->Offers(row) || (GetDialog() != nullptr && (row.places & OverDialogs) == 0))
    return false;
  if (core_->jobs.StoreIsLent()) {
    // Whatever else comes now, such as a dropped file, takes the place of the job on the store.
    if (!row.id.starts_with("dialog.")) core_->dialogs.Close();
    // Other news may have had to wait for that job.
    core_->host.Wake();
  }
  hidden_ = false;
  core_->ClearMessage();
  return Perform([&] {
    const char* refusal = row.refusal != nullptr ? row.refusal(*core_) : nullptr;
    if (refusal != nullptr) throw std::invalid_argument(Tr(refusal));
    row.run(*core_, action);
  });
}

void App::Poll() {
  Perform([this] { core_->jobs.Poll(); });
}

void App::Wait() {
  Perform([this] {
    // One result may call for another job.
    while (core_->jobs.Poll(true)) {
      if (!core_->jobs.StoreIsLent()) core_->Current().Settle();
    }
  });
}

void App::Tick() {
  constexpr int ticksBetweenTries = 5;
  if (core_->jobs.StoreIsLent()) return;
  core_->sudoku.GetGame().Tick();
  if (!saving_ && ++ticks_ % ticksBetweenTries == 0) core_->store.CatchUp();
  if (saving_ != core_->store.Saving() || today_ != core_->Today()) Settle();
}

void App::SetHidden(bool hidden) {
  if (std::exchange(hidden_, hidden) != hidden) Settle();
}

void App::Shutdown() {
  core_->dialogs.Close();
  core_->jobs.CancelBackground();
  core_->sudoku.GetGame().SetCovered(true);
  for (const auto& [key, value] : std::exchange(memos_, {}))
    core_->store.GetSettings().Set(key, value);
  core_->store.CatchUp();
}

Subscription App::Subscribe(std::function<void()> callback) {
  return callbacks_.Add(std::move(callback));
}

const Dialog* App::GetDialog() const { return core_->dialogs.Shown(); }

const Message& App::GetMessage() const { return core_->GetMessage(); }

bool App::Done() const { return core_->done; }

Offer App::Describe(std::string_view id) const { return core_->Describe(id); }

Menu App::GetMenu() const {
  std::map<Group, std::vector<Offer>> groups;
  for (const ActionRow& row : AllActions()) {
    if (row.group > Group::Tile && core_->Offers(row))
      groups[row.group].push_back(Describe(row.id));
  }
  Menu menu;
  for (auto& [group, offers] : groups) menu.push_back(std::move(offers));
  return menu;
}

std::vector<Offer> App::Commands(Reach reach) const {
  std::vector<Offer> commands;
  for (const ActionRow& row : AllActions()) {
    if (row.usage.empty() || !core_->Offers(row)) continue;
    const bool anywhere = (row.places & Anywhere) == Anywhere;
    if (anywhere == (reach == Reach::Anywhere)) commands.push_back(Describe(row.id));
  }
  return commands;
}

std::optional<Action> App::Find(std::string_view word, std::string argument) const {
  for (const ActionRow& row : AllActions()) {
    if (row.usage.empty() || row.Word() != word || !core_->Offers(row)) continue;
    return Action{std::string(row.id), std::move(argument)};
  }
  return std::nullopt;
}

sudoku::CellLook App::Look(sudoku::Spot cell, const sudoku::Region& region) const {
  return core_->sudoku.GetGame().Look(cell, region);
}

sudoku::CellLook App::Look(sudoku::Spot cell) const { return core_->sudoku.GetGame().Look(cell); }

const sudoku::variants::Rules& App::SudokuRules() const { return core_->sudoku.Rules().GetRules(); }

const sudoku::RuleScene& App::SudokuRuleScene() const { return core_->sudoku.GetRuleScene(); }

std::vector<RuleNote> App::SudokuClues() const { return ClueNotes(core_->sudoku.Rules()); }

Subscription App::Observe(const sudoku::Region& region, sudoku::Observer& observer) {
  return core_->sudoku.GetGame().Subscribe(region, observer);
}

Duration App::Elapsed() const { return core_->sudoku.GetGame().Elapsed(); }

Menu App::ViewsAt(sudoku::Spot cell) const { return ViewMenu(*core_, cell); }

ListRow App::Row(int index) const {
  const auto* list = dynamic_cast<const ListPresenter*>(&core_->Current());
  return list != nullptr && index >= 0 && index < list->Count() ? list->Row(index) : ListRow();
}

const std::string& App::Setting(std::string_view key) const { return core_->settings.Get(key); }

void App::Remember(const std::string& key, const std::string& value) {
  if (core_->jobs.StoreIsLent()) {
    memos_[key] = value;
  } else {
    memos_.erase(key);
    core_->store.GetSettings().Set(key, value);
  }
}

std::string App::Recall(const std::string& key) const {
  if (const auto memo = memos_.find(key); memo != memos_.end()) return memo->second;
  return core_->jobs.StoreIsLent() ? "" : core_->store.GetSettings().Get(key);
}

bool App::Attempt(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::invalid_argument& refusal) {
    core_->Say(FailureText(refusal));
  } catch (const std::exception& error) {
    core_->dialogs.Notify(Tr("That did not work"), FailureText(error));
  }
  return false;
}

bool App::Perform(const std::function<void()>& work) {
  const bool done = Attempt(work);
  Settle();
  return done;
}

void App::Settle() {
  Core& core = *core_;
  const bool mayRead = !core.jobs.StoreIsLent();
  if (mayRead) {
    Attempt([&] { core.FollowLanguage(); });
    Attempt([&] { core.Current().Settle(); });
    Attempt([&] {
      page_ = core.Current().Present();
      page_.serial = core.Arrivals();
    });
    saving_ = core.store.Saving();
    today_ = core.Today();
  }
  for (const store::Trouble& trouble : core.host.TakeTroubles()) {
    core.dialogs.ReportTrouble(TroubleText(trouble));
  }
  if (mayRead) core.sudoku.GetGame().SetCovered(hidden_ || GetDialog() != nullptr);
  callbacks_.ForEach([](const auto& callback) { callback(); });
}

}  // namespace qd::app
