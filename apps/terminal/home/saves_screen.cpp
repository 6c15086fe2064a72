#include <fmt/core.h>

#include <stdexcept>

#include "common/text.h"
#include "terminal/screens.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

std::string TitleOf(const store::Save& save) {
  if (!save.name.empty()) return save.name;
  return save.kind == store::GameKind::Sudoku ? "Sudoku" : "Connect Four";
}

/// The unfinished games, the latest first.
class SavesScreen : public Screen {
 public:
  explicit SavesScreen(Context& context) : context_(context) {}

  void Draw(Page& page) override {
    DrawTitleBar(page, "Saved games", Counted(std::ssize(saves_), "unfinished game"));
    const Rect area = page.Body().Inset(1, 1).Centred({104, page.Body().height});
    if (saves_.empty()) {
      page.Write(area.Row(area.height / 2), "A game that you leave unfinished waits here.",
                 styles::muted, Align::Centre);
    }
    menu_.Draw(page, area);
  }

  Bindings Keys() override {
    Bindings bindings = menu_.Keys("resume");
    if (!saves_.empty()) {
      Append(bindings, {{U"n", "n", "name", "Name the game", [this](Key) { Rename(); }},
                        {{'x', key::del}, "x", "delete", "Delete the game (also Del)", [this](Key) {
                           Delete();
                         }}});
    }
    bindings.push_back(BackKeys(context_.screens, *this));
    return bindings;
  }

  void Refresh() override {
    saves_ = context_.store.Saves();
    std::vector<MenuItem> items;
    for (const store::Save& save : saves_) {
      items.push_back({0, TitleOf(save),
                       fmt::format("{}  {}", save.played.ToString(), save.summary),
                       [this, save] { ResumeGame(context_, save.kind, save.id); }});
    }
    menu_.SetItems(std::move(items));
  }

 private:
  void Rename() {
    const store::Save& save = saves_[menu_.Selected()];
    OpenPrompt(context_.screens, "Name the game", Capitalised(save.summary), save.name,
               [this, id = save.id](const std::string& name) {
                 if (!context_.store.Rename(id, std::string(Trim(name)))) {
                   throw std::invalid_argument("the name could not be saved");
                 }
               });
  }

  void Delete() {
    const store::Save& save = saves_[menu_.Selected()];
    OpenConfirmation(
        context_.screens, "Delete the game",
        fmt::format("{} ({}) cannot be brought back.", Quoted(TitleOf(save)), save.summary),
        "Delete it", [this, id = save.id] {
          if (!context_.store.Delete(id)) {
            OpenText(context_.screens, "The game was not deleted",
                     {{"The saved games cannot be written."}});
          }
        });
  }

  Context& context_;
  std::vector<store::Save> saves_;
  Menu menu_;
};

}  // namespace

void OpenSaves(Context& context) { context.screens.Open(std::make_unique<SavesScreen>(context)); }

void ResumeGame(Context& context, store::GameKind kind, const std::string& id) {
  ReturnToMenu(context);
  try {
    if (kind == store::GameKind::Sudoku) {
      context.store.Resume(context.sudokuGame, id);
      OpenSudoku(context);
    } else {
      context.store.Resume(context.connectFourGame, id);
      OpenConnectFour(context);
    }
  } catch (const std::runtime_error& error) {
    OpenText(context.screens, "Cannot resume", {{Sentence(error.what())}});
  }
}

}  // namespace qd::terminal
