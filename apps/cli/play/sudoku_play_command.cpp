#include <fmt/core.h>
#include <sys/stat.h>

#include "cli/commands.h"
#include "cli/output.h"
#include "cli/play/plain_sudoku.h"
#include "cli/play/player_data.h"
#include "cli/sudoku/input.h"
#include "store/files.h"
#include "sudoku/formats/reader.h"
#include "sudoku/game/new_game.h"

namespace qd::cli {
namespace {

using namespace sudoku;

bool IsGameFile(const std::string& path) {
  constexpr off_t largestSingleGame = 16 << 20;
  struct stat status{};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) &&
         status.st_size < largestSingleGame && store::Store::IsExport(store::ReadWholeFile(path));
}

/// Takes no more lines than the puzzle needs, because the rest of stdin is the play.
Position ReadTypedPuzzle(StandardDialogue& dialogue, std::int64_t number) {
  std::optional<Record> chosen;
  Reader reader([&](const Record& record) {
    if (--number == 0) chosen = record;
  });
  for (std::int64_t lines = 0; !chosen; ++lines) {
    const std::optional<std::string> line = dialogue.Listen();
    // Above the rows of a grid, a command would be its title.
    if (line && number == 1 && lines >= 9 && PlainSudoku::IsCommand(*line)) {
      dialogue.PutBack(*line);
      break;
    }
    if (!line || !reader.Feed(*line + '\n')) break;
    if (number == 1 && !chosen && !dialogue.HasMore()) reader.Pause();
  }
  if (!chosen) reader.Finish();
  if (!chosen) throw std::runtime_error("the input ended before the puzzle");
  if (!chosen->error.empty()) throw std::runtime_error(Located("-", chosen->line, chosen->error));
  return chosen->position;
}

class SudokuPlay final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe("Play Sudoku in the terminal", "quadrille sudoku play --level hard");
    options.Text("INPUT", input_, "", "A file of puzzles, or a puzzle; without it, a new one");
    options.Choice("--level", level_, NamesOf(allLevels, LevelName), "The level of new puzzles");
    options.Number("--number", number_, 1, INT64_MAX, "Take the Nth puzzle of the file");
    options.Flag("--daily", daily_, "Play today's puzzle");
    play_.Declare(options);
  }

  Exit Run() override {
    if ((input_.empty() ? 0 : 1) + (daily_ ? 1 : 0) + (play_.Resumes() ? 1 : 0) > 1) {
      throw UsageError("give only one of INPUT, --daily and a game to resume");
    }
    if (number_ != 0 && input_.empty()) throw UsageError("--number needs a file of puzzles");
    if (IsGameFile(input_)) play_.file = std::exchange(input_, "");

    StandardDialogue dialogue;
    terminal::SudokuStart start{.level = ParseLevel(level_), .seed = play_.seed};
    if (daily_) start.record = DailyGame(Date::Today());
    if (!input_.empty()) {
      const std::int64_t number = std::max<std::int64_t>(number_, 1);
      start.record = GameFrom(input_ == "-" ? ReadTypedPuzzle(dialogue, number)
                                            : ReadNthPuzzle({input_}, number));
    }
    PlayerData data;
    start.resumeId = play_.Prepare(data, store::GameKind::Sudoku);
    if (!play_.plain && data.PlayFullScreen(start)) return Exit::Done;

    Game game;
    if (start.record) {
      data.GetStore().Begin(game, *start.record);
    } else if (start.resumeId.empty()) {
      data.GetStore().Begin(game, RandomGame(start.level.value_or(Level::Easy), start.seed));
    } else {
      data.GetStore().Resume(game, start.resumeId);
    }
    if (const std::string notice = OpeningNotice(game.Record()); !notice.empty()) Complain(notice);
    PlainSudoku(dialogue, data.GetStore(), game, start.level, start.seed).Run();
    return Exit::Done;
  }

 private:
  std::string input_;
  std::string level_;
  std::int64_t number_ = 0;
  bool daily_ = false;
  PlayOptions play_;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuPlay() { return std::make_unique<SudokuPlay>(); }

}  // namespace qd::cli
