#include "app/sudoku/new_sudoku.h"

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/sudoku/gallery.h"
#include "app/words.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"

namespace qd::app {
namespace {

void PlayLevel(Core& core, sudoku::Level level, std::uint64_t seed) {
  core.settings.Set("sudoku.level", LevelName(level));
  PlayWhenReady(core, NewPuzzleJob{level, seed, core.chosenSeed});
}

/// Offers the levels, after the options that the prompt has.
void OfferLevels(Core& core, Prompt prompt, std::uint64_t seed) {
  prompt.dialog.kind = Dialog::Kind::Choice;
  prompt.dialog.chooseLabel = Tr("Play");
  if (prompt.dialog.options.empty()) prompt.dialog.preferred = static_cast<int>(LastLevel(core));
  for (const sudoku::Level level : sudoku::allLevels) {
    prompt.AddOption(std::string(LevelName(level)),
                     {{.title = LevelTitle(level), .help = LevelDescription(level)}},
                     [&core, level, seed](const Dialog&) {
                       core.sudoku.wishedLevel.reset();
                       PlayLevel(core, level, seed);
                     });
  }
  prompt.AddButton("kinds", Tr("Other kinds…"), [&core](const Dialog&) { ShowGallery(core); });
  core.dialogs.Open(std::move(prompt));
}

void OfferSavesAndLevels(Core& core, std::uint64_t seed) {
  constexpr std::size_t mostSaves = 3;
  Prompt prompt({.title = Tr("Sudoku")});
  for (const store::Save& save :
       core.store.Games().Unfinished({store::GameKind::Sudoku, core.Player(), mostSaves})) {
    prompt.AddOption(
        "", {{.title = Tr("Continue"), .help = Dotted({NameOf(save), ProgressText(save)})}},
        [&core, id = save.id](const Dialog&) { core.sudoku.Resume(id); });
  }
  OfferLevels(core, std::move(prompt), seed);
}

void ChooseLevel(Core& core, const Action& /*action*/) { OfferClassicLevels(core); }

void ChooseKind(Core& core, const Action& action) {
  action.argument.empty() ? ShowGallery(core) : OfferLevelsOf(core, action.argument);
}

void NewOfNamedLevel(Core& core, const Action& action) {
  if (!action.argument.empty()) core.sudoku.wishedLevel = ReadLevel(action.argument);
  if (core.Where() == AtSudoku) return PlayAnotherSudoku(core);
  PlayLevel(core, core.sudoku.wishedLevel.value_or(LastLevel(core)), core.NextSeed());
}

}  // namespace

void StartSudoku(Core& core, const SudokuStart& start) {
  core.seed = start.seed;
  core.chosenSeed = start.chosenSeed;
  core.sudoku.wishedLevel = start.level;
  if (start.record) return core.sudoku.Begin(*start.record);
  if (!start.resumeId.empty())
    return ResumeSave(core, core.store.Games().Find({store::GameKind::Sudoku}, start.resumeId));
  if (!start.kind.empty()) {
    sudoku::variants::Wish wish = sudoku::WishFor(start.kind);
    wish.level = start.level;
    return PlayVariant(core, wish, start.seed);
  }
  if (start.level) return PlayLevel(core, *start.level, start.seed);
  if (start.ask) return OfferSavesAndLevels(core, start.seed);
  PlayWhenReady(core, NewPuzzleJob{sudoku::Level::Easy, start.seed});
}

void PlayWhenReady(Core& core, JobRequest request) {
  core.jobs.Await({Tr("Preparing the puzzle"), Tr("This puzzle cannot be played")},
                  std::move(request), [&core](JobResult result) {
                    core.sudoku.Begin(std::get<sudoku::GameRecord>(std::move(result)));
                  });
}

void PlayPosition(Core& core, const sudoku::AnyPosition& position) {
  const auto* classic = std::get_if<sudoku::Position>(&position);
  PlayWhenReady(core, classic != nullptr
                          ? JobRequest(PositionJob{*classic})
                          : VariantJob{std::get<sudoku::variants::Puzzle>(position)});
}

sudoku::Level LastLevel(const Core& core) {
  return sudoku::ParseLevel(core.settings.Get("sudoku.level")).value_or(sudoku::Level::Easy);
}

void OfferClassicLevels(Core& core) {
  OfferLevels(core, Prompt({.name = "levels", .title = Tr("New Sudoku")}), core.NextSeed());
}

void PlayAnotherSudoku(Core& core) {
  const sudoku::Level last = core.sudoku.GetGame().Record().level.value_or(sudoku::Level::Easy);
  const sudoku::Level level = core.sudoku.wishedLevel.value_or(last);
  if (core.sudoku.Rules().IsClassic()) return PlayLevel(core, level, core.NextSeed());
  const sudoku::variants::Wish wish =
      sudoku::WishFor(sudoku::KindOf(core.sudoku.Rules().GetRules()));
  if (WhyImpossible(wish)) return ShowGallery(core);
  PlayVariant(core, {wish.size, wish.rules, level}, core.NextSeed());
}

ActionRows NewSudokuActions() {
  return {
      {.id = "sudoku.new",
       .title = Msg("New Sudoku…"),
       .label = Msg("New game"),
       .help = Msg("Choose a level"),
       .icon = "plus",
       .usage = "levels",
       .run = ChooseLevel},
      {.id = "sudoku.kinds",
       .title = Msg("Kinds of Sudoku…"),
       .help = Msg("Choose a size or a variant, such as 6x6 or killer"),
       .usage = "kinds [NAME]",
       .run = ChooseKind},
      {.id = "sudoku.newGame",
       .places = AtSudoku,
       .title = Msg("New game…"),
       .help = Msg("Choose a level; this game stays saved"),
       .icon = "plus",
       .group = Group::Game,
       .run = ChooseLevel},
      {.id = "sudoku.again",
       .places = AtSudoku,
       .title = Msg("Play again"),
       .help = Msg("Another puzzle; this one stays saved"),
       .icon = "play",
       .usage = "new [LEVEL]",
       .run = NewOfNamedLevel},
      {.id = "sudoku.now",
       .places = AtHome,
       .title = Msg("Play Sudoku"),
       .label = Msg("Play now"),
       .icon = "play",
       .run = NewOfNamedLevel},
      {.id = "sudoku.start",
       .title = Msg("Play Sudoku"),
       .help = Msg("Start a new Sudoku"),
       .usage = "sudoku [LEVEL]",
       .run = NewOfNamedLevel},
  };
}

}  // namespace qd::app
