#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/data/open_store.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "common/text.h"
#include "common/translate.h"

namespace qd::cli {
namespace {

/// In English whatever the language, since programs read it.
struct SaveSummary {
  std::string operator()(std::monostate /*unreadable*/) const { return "cannot be read"; }

  std::string operator()(const store::SudokuFacts& facts) const {
    return fmt::format("{}{}, {} of {} filled, {}",
                       facts.kind.empty() ? "" : Printable(facts.kind) + " ",
                       facts.level ? LevelName(*facts.level) : "unrated", facts.filled,
                       facts.blanks, FormatDuration(facts.elapsed));
  }

  std::string operator()(const store::ConnectFourFacts& facts) const {
    const connect4::Setup& setup = facts.setup;
    const std::string sides =
        setup.twoPlayers
            ? "two players"
            : fmt::format("{} against {}", ColourName(setup.colour), LevelName(setup.level));
    return fmt::format("{}, {}, {}", sides, setup.shape.SizeName(),
                       TrPlural("{count} disc", "{count} discs", facts.discs));
  }
};

std::size_t LongestPlayer(const std::vector<store::Save>& saves) {
  std::size_t longest = 0;
  for (const store::Save& save : saves) longest = std::max(longest, Printable(save.player).size());
  return longest;
}

class SavesCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("List, name or delete the unfinished games"),
                     "quadrille saves --rename 3fa9 --to 'On the train'");
    options.Text("--rename", rename_, "GAME", Tr("Name the game with this name or start of a key"));
    options.Text("--to", name_, "NAME", Tr("Its new name"));
    options.Text("--delete", delete_, "GAME",
                 Tr("Delete the game with this name or start of a key"));
    options.Text("--player", player_, "NAME", Tr("Only the games of this player"));
    options.Json(json_);
  }

  Exit Run() override {
    if (rename_.empty() != name_.empty()) throw UsageError(Tr("--rename and --to go together"));
    store::Store store = OpenStore();
    store::SavedGames& games = store.Games();
    const store::SaveFilter filter{.player = PlayerOption(store, player_)};
    if (!rename_.empty()) games.Rename(games.Find(filter, rename_).id, name_);
    if (!delete_.empty()) games.Delete(games.Find(filter, delete_).id);
    if (!rename_.empty() || !delete_.empty()) return store.Saving() ? Exit::Done : Exit::BadInput;

    const std::vector<store::Save> saves = games.Unfinished(filter);
    if (saves.empty()) Complain(Tr("There are no unfinished games."));
    const bool showPlayers = OutputIsTerminal() && store.GetPlayers().All().size() > 1;
    const std::size_t playerWidth = showPlayers ? LongestPlayer(saves) : 0;
    for (const store::Save& save : saves) Print(Line(save, playerWidth));
    return Exit::Done;
  }

 private:
  /// A width of 0 leaves out the column of players.
  std::string Line(const store::Save& save, std::size_t playerWidth) const {
    const std::string summary = std::visit(SaveSummary(), save.facts);
    if (json_) {
      return JsonLine({{"id", save.id},
                       {"game", KindName(save.kind)},
                       {"played", save.played.ToString()},
                       {"summary", summary},
                       {"name", save.name},
                       {"player", save.player}});
    }
    const std::string player =
        playerWidth == 0 ? "" : fmt::format("{:<{}}  ", Printable(save.player), playerWidth);
    return fmt::format("{}  {:<8}  {}  {}{}{}\n", save.id.substr(0, 8), KindName(save.kind),
                       save.played.ToString(), player, summary,
                       save.name.empty() ? "" : "  " + Printable(save.name));
  }

  std::string player_;
  std::string rename_;
  std::string name_;
  std::string delete_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSaves() { return std::make_unique<SavesCommand>(); }

}  // namespace qd::cli
