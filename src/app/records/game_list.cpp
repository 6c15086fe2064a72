#include "app/records/game_list.h"

#include <algorithm>

#include "app/core/core.h"
#include "app/words.h"
#include "common/translate.h"

namespace qd::app {

void GameList::Reload() {
  const std::string selectedId = selected_ < Count() ? saves_[selected_].id : "";
  store::SavedGames& games = core_.store.Games();
  saves_ = IsHistory() ? games.Finished({.player = core_.Player(), .most = longestHistory})
                       : games.Unfinished({.player = core_.Player()});
  const auto same = std::ranges::find(saves_, selectedId, &store::Save::id);
  selected_ = same != saves_.end() ? static_cast<int>(same - saves_.begin())
                                   : std::max(0, std::min(selected_, Count() - 1));
}

void GameList::Enter() {
  const auto newest = [this] { return saves_.empty() ? "" : saves_.front().id; };
  const std::string before = newest();
  Reload();
  if (newest() != before) selected_ = 0;
}

ListRow GameList::Row(int index) const {
  const store::Save& save = saves_.at(index);
  const bool sudoku = save.kind == store::GameKind::Sudoku;
  return {.title = TitleOf(save),
          .detail = IsHistory() ? OutcomeText(save) : ProgressText(save),
          .aside = save.played.TitleSeenFrom(core_.Today()),
          .game = sudoku ? ListRow::Game::Sudoku : ListRow::Game::ConnectFour};
}

Page GameList::Present() const {
  ListPage page{.kind = kind_, .count = Count(), .selected = selected_};
  const auto offer = [this](std::string_view id) { return core_.Describe(id); };
  if (!IsHistory()) {
    page.emptyText =
        Tr("Every game saves itself as you play, and waits here until it is finished.");
    page.rowActions = {offer("saves.resume"), offer("games.rename"), offer("games.delete")};
    page.listActions = {offer("saves.import"), offer("saves.export")};
    return {Tr("Saved games"), PlayerTitle(core_.Player()), std::move(page)};
  }
  page.emptyText = Tr("The games that you finish are kept here, to look at and to play again.");
  page.rowActions = {offer("history.open"), offer("history.again"), offer("games.rename"),
                     offer("games.delete")};
  if (saves_.size() == longestHistory) {
    page.footnote =
        Tr("These are the latest {most}. An export holds them all.", Arg("most", longestHistory));
  }
  return {Tr("History"), PlayerTitle(core_.Player()), std::move(page)};
}

void RequireWritten(bool written) {
  if (!written) throw std::runtime_error(Tr("The saved games cannot be written."));
}

void ResumeSave(Core& core, const store::Save& save) {
  save.kind == store::GameKind::Sudoku ? core.sudoku.Resume(save.id)
                                       : core.connectFour.Resume(save.id);
  if (save.player == core.Player()) return;
  core.Say(Tr("This game belongs to {player}, and counts for them.",
              Arg("player", PlayerTitle(save.player))));
}

}  // namespace qd::app
