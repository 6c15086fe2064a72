#include "cli/play/player_data.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/output.h"
#include "common/text.h"
#include "store/files.h"

namespace qd::cli {

PlayerData::PlayerData()
    : store_(store::Store::DefaultFolder(), [this](const std::string& message) {
        if (!fullScreen_) Complain("quadrille: " + message);
        warnings_.push_back(message);
      }) {}

store::Save PlayerData::FindSave(std::optional<store::GameKind> kind, const std::string& text) {
  std::vector<store::Save> found = store_.Saves(kind, text.empty() ? 1 : SIZE_MAX);
  constexpr std::size_t shortestKey = 4;
  const auto named = [&](const store::Save& save) { return text.empty() || save.name == text; };
  const bool byName = std::ranges::any_of(found, named) || text.size() < shortestKey;
  std::erase_if(found, [&](const store::Save& save) {
    return byName ? !named(save) : !save.id.starts_with(text);
  });
  if (found.size() == 1) return found.front();
  if (text.empty()) throw std::runtime_error("there is no unfinished game to resume");
  throw std::runtime_error(
      fmt::format("{} unfinished game has the name or key {}; 'quadrille saves' lists them",
                  found.empty() ? "no" : "more than one", Quoted(text)));
}

bool PlayerData::PlayFullScreen(terminal::Start start) {
  if (!InputIsTerminal() || !OutputIsTerminal()) return false;
  fullScreen_ = true;
  const bool played = terminal::Run(store_, warnings_, std::move(start));
  fullScreen_ = false;
  return played;
}

void PlayOptions::Declare(Options& options) {
  options.Seed(seed);
  options.Flag("--resume", resume, "Go on with the unfinished game played last");
  options.Text("--game", game, "NAME", "Go on with the saved game of that name or key");
  options.Text("--open", file, "FILE", "Go on with a game that was saved to a file");
  options.Text("--player", player, "NAME", "Keep scores under this name from now on");
  options.Flag("--plain", plain, "Read a command a line, rather than fill the screen");
}

std::string PlayOptions::Prepare(PlayerData& data, store::GameKind kind) const {
  if (!player.empty()) data.GetStore().SetPlayerName(player);
  if (file.empty()) return Resumes() ? data.FindSave(kind, game).id : "";
  const store::Imported imported = ImportFile(data.GetStore(), file, store::Purpose::Play);
  std::string latest;
  for (const store::Save& save : imported.saves) {
    if (save.kind == kind) latest = save.id;
  }
  if (!latest.empty()) return latest;
  throw std::runtime_error(
      fmt::format("{} holds no {} game that is still unfinished", file, KindName(kind)));
}

store::Imported ImportFile(store::Store& store, const std::string& path, store::Purpose purpose) {
  const std::string content = store::ReadWholeFile(path == "-" ? "/dev/stdin" : path);
  try {
    return store.Import(content, purpose);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", path, error.what()));
  }
}

}  // namespace qd::cli
