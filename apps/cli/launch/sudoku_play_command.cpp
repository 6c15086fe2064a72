#include "app/core/arguments.h"
#include "cli/commands.h"
#include "cli/launch/session.h"
#include "cli/launch/standard_dialogue.h"
#include "cli/sudoku/input.h"
#include "cli/sudoku/kind_options.h"
#include "cli/sudoku/records.h"
#include "common/translate.h"
#include "store/files.h"
#include "sudoku/formats/reader.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_game.h"
#include "sudoku/game/new_variant.h"

namespace qd::cli {
namespace {

using namespace sudoku;

/// Whether a line is meant as a command, and cannot be part of a grid.
bool IsPlayCommand(const std::string& line) {
  const std::string_view word = std::string_view(line).substr(0, line.find(' '));
  if (word.size() > 2 && word != "row" && word.find_first_not_of("x-") != std::string_view::npos &&
      word.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos) {
    return true;
  }
  try {
    app::ReadEntry(line, classicSize);
    return true;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

/// Takes no more lines than the puzzle needs, because the rest of stdin is the play.
Record ReadTypedPuzzle(StandardDialogue& dialogue, std::int64_t number) {
  std::optional<Record> chosen;
  Reader reader([&](const Record& record) {
    if (--number == 0) chosen = record;
  });
  for (std::int64_t lines = 0; !chosen; ++lines) {
    const std::optional<std::string> line = dialogue.Listen();
    // Above the rows of a grid, a command would be its title.
    if (line && number == 1 && lines >= 9 && IsPlayCommand(*line)) {
      dialogue.PutBack(*line);
      break;
    }
    if (!line || !reader.Feed(*line + '\n')) break;
    if (number == 1 && !chosen && !dialogue.HasMore()) reader.Pause();
  }
  if (!chosen) reader.Finish();
  if (!chosen) throw std::runtime_error(Tr("the input ended before the puzzle"));
  if (!chosen->error.empty() && !chosen->IsVariant())
    throw std::runtime_error(Located("-", chosen->line, chosen->error));
  return *chosen;
}

GameRecord GameOfRecord(const Record& record) {
  const AnyPosition position = PositionIn(record);
  const auto* classic = std::get_if<Position>(&position);
  return classic != nullptr ? GameFrom(*classic)
                            : GameFromVariant(std::get<variants::Puzzle>(position));
}

class SudokuPlay final : public Command {
 public:
  void Declare(Options& options) override {
    options.Describe(Tr("Play Sudoku in the terminal"), "quadrille sudoku play --level hard");
    options.Text("INPUT", input_, "", Tr("A file of puzzles, or a puzzle; without it, a new one"));
    options.Choice("--level", level_, NamesOf(allLevels, LevelName),
                   Tr("The level of new puzzles"));
    kind_.Declare(options);
    options.Number("--number", number_, 1, INT64_MAX, Tr("Take the Nth puzzle of the file"));
    options.Flag("--daily", daily_, Tr("Play today's puzzle"));
    play_.Declare(options);
  }

  Exit Run() override {
    if ((input_.empty() ? 0 : 1) + (daily_ ? 1 : 0) + (play_.Resumes() ? 1 : 0) > 1) {
      throw UsageError(Tr("give only one of INPUT, --daily and a game to resume"));
    }
    if (number_ != 0 && input_.empty()) throw UsageError(Tr("--number needs a file of puzzles"));
    if (store::IsExportFile(input_)) play_.file = std::exchange(input_, "");

    const variants::Wish wish = kind_.WishAt(ParseLevel(level_));
    const std::string kind = KindOf(wish);
    if (!kind.empty() && (!input_.empty() || daily_ || play_.Resumes())) {
      throw UsageError(Tr("--size and --rules are for new puzzles"));
    }
    if (const auto reason = WhyImpossible(wish)) throw UsageError(*reason);

    StandardDialogue dialogue;
    app::SudokuStart start{
        .level = wish.level, .seed = play_.seed, .kind = kind, .chosenSeed = play_.chosenSeed};
    if (daily_) start.record = DailyGame(Date::Today());
    if (!input_.empty()) {
      const std::int64_t number = std::max<std::int64_t>(number_, 1);
      start.record = GameOfRecord(input_ == "-" ? ReadTypedPuzzle(dialogue, number)
                                                : ReadNthPuzzle({input_}, number));
    }
    Session session(play_.plain);
    start.resumeId = session.Prepare(play_, store::GameKind::Sudoku);
    start.ask = session.FullScreen();
    session.Play({start}, dialogue);
    return Exit::Done;
  }

 private:
  std::string input_;
  std::string level_;
  KindOptions kind_;
  std::int64_t number_ = 0;
  bool daily_ = false;
  PlayOptions play_;
};

}  // namespace

std::unique_ptr<Command> MakeSudokuPlay() { return std::make_unique<SudokuPlay>(); }

}  // namespace qd::cli
