#include <fmt/core.h>

#include "common/text.h"
#include "sudoku/coach/rating/rating.h"
#include "sudoku/formats/reader.h"
#include "sudoku/game/new_game.h"
#include "terminal/screens.h"
#include "terminal/ui/characters.h"
#include "terminal/ui/chrome.h"
#include "terminal/ui/dialogs.h"

namespace qd::terminal {
namespace {

constexpr const char* levelKey = "terminal.level";

/// Waits for a game that is being made on another thread.
class WaitingDialog : public Dialog {
 public:
  WaitingDialog(Context& context, std::string waiting,
                std::function<sudoku::GameRecord(CancelToken)> make)
      : Dialog(context.screens, ""),
        context_(context),
        waiting_(std::move(waiting)),
        task_(context.surroundings.wake) {
    task_.Start(std::move(make));
  }

  void Draw(Page& page) override {
    const std::string text = fmt::format("{} {}", waiting_, Spinner(context_.surroundings.now()));
    page.Write(DrawFrame(page, {FitWidth(page, Width(text)), 1}), text);
  }

  Bindings Keys() override { return {CloseKeys("cancel")}; }

  std::optional<Duration> Update() override {
    // Starting the game would close a warning above this before it has been read.
    if (&context_.screens.Top() != this) return std::nullopt;
    try {
      if (std::optional<sudoku::GameRecord> record = task_.Take()) {
        BeginSudoku(context_, std::move(*record));
      }
    } catch (const std::exception& error) {
      Close();
      OpenText(context_.screens, "Cannot play this", {{Sentence(error.what())}});
    }
    return spinnerStep;
  }

 private:
  Context& context_;
  std::string waiting_;
  Task<sudoku::GameRecord> task_;
};

void OpenLevelMenu(Context& context, std::vector<MenuItem> items, std::uint64_t seed) {
  const bool offersSaves = !items.empty();
  const sudoku::Level last =
      sudoku::ParseLevel(context.store.Setting(levelKey)).value_or(sudoku::Level::Easy);
  for (const sudoku::Level level : sudoku::allLevels) {
    const int index = static_cast<int>(level);
    items.push_back({static_cast<Key>('1' + index), Capitalised(sudoku::LevelName(level)),
                     std::string(sudoku::LevelDescription(level)),
                     [&context, level, seed] { NewSudoku(context, level, seed); }});
  }
  OpenMenu(context.screens, {offersSaves ? "Sudoku" : "New Sudoku", "", [items] { return items; },
                             offersSaves ? 0 : static_cast<int>(last)});
}

}  // namespace

void OpenLevels(Context& context) { OpenLevelMenu(context, {}, context.seeds.Next()); }

void OfferSudokus(Context& context, std::uint64_t seed) {
  std::vector<MenuItem> items;
  for (const store::Save& save : context.store.Saves(store::GameKind::Sudoku, 3)) {
    const bool first = items.empty();
    if (first) items.push_back({.label = "Continue"});
    items.push_back({first ? U'c' : 0, save.name.empty() ? save.played.ToString() : save.name,
                     save.summary, [&context, save] { ResumeGame(context, save.kind, save.id); }});
  }
  if (!items.empty()) items.insert(items.end(), {{}, {.label = "New game"}});
  OpenLevelMenu(context, std::move(items), seed);
}

void PrepareSudoku(Context& context, std::string waiting,
                   std::function<sudoku::GameRecord(CancelToken)> make) {
  context.screens.Open(
      std::make_unique<WaitingDialog>(context, std::move(waiting), std::move(make)));
}

void NewSudoku(Context& context, sudoku::Level level, std::uint64_t seed) {
  context.store.SetSetting(levelKey, std::string(sudoku::LevelName(level)));
  PrepareSudoku(context, "Making a puzzle",
                [=](CancelToken cancel) { return sudoku::RandomGame(level, seed, cancel); });
}

void PlayPosition(Context& context, const sudoku::Position& position) {
  PrepareSudoku(context, "Rating the puzzle",
                [position](CancelToken cancel) { return sudoku::GameFrom(position, cancel); });
}

std::optional<sudoku::Position> ReadPasted(Context& context, std::string_view text) {
  const std::vector<sudoku::Record> records = sudoku::ReadText(text);
  if (!records.empty() && records.front().error.empty()) return records.front().position;
  OpenText(context.screens, "That is not a puzzle",
           {{records.empty()
                 ? "The pasted text is empty."
                 : fmt::format("Line {}: {}.", records.front().line, records.front().error)}});
  return std::nullopt;
}

void BeginSudoku(Context& context, sudoku::GameRecord record) {
  ReturnToMenu(context);
  context.store.Begin(context.sudokuGame, std::move(record));
  OpenSudoku(context);
}

}  // namespace qd::terminal
