#include "app/records/game_import.h"

#include "app/core/core.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::app {
namespace {

void ShowImported(Core& core, const store::Imported& imported) {
  if (imported.added + imported.known == 1 && imported.saves.size() == 1) {
    return ResumeSave(core, imported.saves.front());
  }
  core.LoadPlayer();
  core.Go(AtSaves);
  const std::string known = TrPlural("{count} game was here already.",
                                     "{count} games were here already.", imported.known);
  const bool several = core.store.GetPlayers().All().size() > 1;
  core.dialogs.Notify(
      Tr("Imported"),
      JoinSentences(
          {TrPlural("{count} game was added.", "{count} games were added.", imported.added),
           imported.known > 0 ? known : "",
           several ? Tr("Each game is listed under its own player.") : "",
           core.store.Saving() ? "" : Tr("They cannot be saved, so keep the file.")}));
}

}  // namespace

void ImportGames(Core& core, Source source) {
  const auto stopped = [&core](bool cancelled) {
    core.LoadPlayer();
    if (core.Where() == AtSaves || core.Where() == AtHistory) core.Current().Enter();
    if (cancelled)
      core.Say(Tr("The import was stopped. Importing again adds whatever is missing."));
  };
  core.jobs.Await(
      {Tr("Importing"), Tr("The games were not imported")}, ImportJob{std::move(source)},
      [&core](JobResult result) { ShowImported(core, std::get<store::Imported>(result)); },
      stopped);
}

}  // namespace qd::app
