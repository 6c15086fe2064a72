#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json_line.h"
#include "cli/output.h"
#include "cli/play/player_data.h"
#include "common/text.h"

namespace qd::cli {
namespace {

class SavesCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe("List, name or delete the unfinished games",
                     "quadrille saves --rename 3fa9 --to 'On the train'");
    options.Text("--rename", rename_, "GAME", "Name the game with this name or start of a key");
    options.Text("--to", name_, "NAME", "Its new name");
    options.Text("--delete", delete_, "GAME", "Delete the game with this name or start of a key");
    options.Json(json_);
  }

  Exit Run() override {
    if (rename_.empty() != name_.empty()) throw UsageError("--rename and --to go together");
    PlayerData data;
    store::Store& store = data.GetStore();
    if (!rename_.empty()) store.Rename(data.FindSave({}, rename_).id, name_);
    if (!delete_.empty()) store.Delete(data.FindSave({}, delete_).id);
    if (!rename_.empty() || !delete_.empty()) return store.Saving() ? Exit::Done : Exit::BadInput;

    const std::vector<store::Save> saves = store.Saves();
    if (saves.empty()) Complain("There are no unfinished games.");
    for (const store::Save& save : saves) Print(Line(save));
    return Exit::Done;
  }

 private:
  std::string Line(const store::Save& save) const {
    if (json_) {
      return JsonLine({{"id", save.id},
                       {"game", KindName(save.kind)},
                       {"played", save.played.ToString()},
                       {"summary", save.summary},
                       {"name", save.name}});
    }
    return fmt::format("{}  {:<8}  {}  {}{}\n", save.id.substr(0, 8), KindName(save.kind),
                       save.played.ToString(), save.summary,
                       save.name.empty() ? "" : "  " + Printable(save.name));
  }

  std::string rename_;
  std::string name_;
  std::string delete_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeSaves() { return std::make_unique<SavesCommand>(); }

}  // namespace qd::cli
