#include "app/puzzles/puzzles.h"

#include <cmath>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/puzzles/exercise_drill.h"
#include "app/words.h"
#include "common/translate.h"

namespace qd::app {
namespace {

using connect4::PuzzleLevel;
using connect4::PuzzleTheme;
using connect4::PuzzleWish;
using connect4::Response;

void OpenRatedPuzzle(Core& core);
void OfferThemes(Core& core);

/// What the three kinds of puzzle share: their heading, and the ways to another puzzle.
class PuzzleDrill : public ExerciseDrill {
 public:
  Showing Show() override {
    Showing shown = ExerciseDrill::Show();
    const bool open = GetOutcome() == Outcome::Open;
    shown.title = Tr("Connect Four puzzles");
    shown.page.place = PlaceText();
    if (!GetExercise()) return shown;
    // The theme would give the answer away.
    shown.subtitle = Dotted(
        {PuzzleLevelTitle(GetPuzzle().level), open ? "" : PuzzleThemeTitle(GetPuzzle().theme)});
    OfferLesson(shown);
    if (shown.next) return shown;
    const auto goOn = [this] {
      PutBehind();
      OpenNext();
    };
    if (open) {
      shown.buttons.push_back({"skip", Tr("Skip"), goOn});
    } else {
      shown.next = {"next", Tr("Next puzzle"), goOn};
    }
    shown.buttons.push_back({"more", Tr("More…"), [this] { OfferThemes(core_); }});
    return shown;
  }

 protected:
  using ExerciseDrill::ExerciseDrill;

  virtual std::string PlaceText() const = 0;
  virtual void OpenNext() { OpenRatedPuzzle(core_); }
  /// Sees to it that this puzzle does not come again. False if that was done before.
  virtual bool PutBehind() {
    if (std::exchange(behind_, true)) return false;
    PuzzleRecordOf(core_).AddSeen(GetPuzzle().Key());
    return true;
  }
  void OnResponse(Response::Kind /*kind*/) override { PutBehind(); }
  const connect4::Puzzle& GetPuzzle() const { return *GetExercise()->puzzle; }

 private:
  bool behind_ = false;
};

/// Only the first attempt counts, and after a hint none does.
class RatedPuzzle final : public PuzzleDrill {
 public:
  RatedPuzzle(Core& core, PuzzleRecord record)
      : PuzzleDrill(core, PuzzleWish{.seed = record.WaitingSeed(core.NextSeed()),
                                     .level = NextLevel(record.Rating()),
                                     .seen = record.Seen()}),
        before_(record.Rating()) {}

  std::vector<Action> Way() const override { return {{"puzzles"}}; }

 private:
  std::string PlaceText() const override {
    const long points = std::lround(after_.value_or(before_).points);
    if (hinted_) return Tr("Your rating: {points} (unchanged after a hint)", Arg("points", points));
    if (!after_) return Tr("Your rating: {points}", Arg("points", points));
    const long change = points - std::lround(before_.points);
    return Tr("Your rating: {points} ({change})", Arg("points", points),
              Arg("change", (change < 0 ? "" : "+") + std::to_string(change)));
  }

  bool PutBehind() override {
    if (!PuzzleDrill::PutBehind()) return false;
    PuzzleRecordOf(core_).DropWaitingSeed();
    return true;
  }

  void OnResponse(Response::Kind kind) override {
    if (kind == Response::Kind::Right || kind == Response::Kind::Slower || !PutBehind()) return;
    hinted_ = kind == Response::Kind::Hint;
    if (hinted_) return;
    PuzzleRecord record = PuzzleRecordOf(core_);
    record.SetRating(AfterAttempt(before_, GetPuzzle().level, kind == Response::Kind::Solved));
    after_ = record.Rating();
  }

  connect4::PuzzleRating before_;
  std::optional<connect4::PuzzleRating> after_;
  bool hinted_ = false;
};

class ThemePuzzle final : public PuzzleDrill {
 public:
  ThemePuzzle(Core& core, PuzzleTheme theme, PuzzleLevel level)
      : PuzzleDrill(core, PuzzleWish{core.NextSeed(), level, theme, PuzzleRecordOf(core).Seen()}),
        theme_(theme),
        level_(level) {}

  std::vector<Action> Way() const override {
    return {{"puzzles.theme",
             std::string(PuzzleThemeName(theme_)) + ' ' + std::string(PuzzleLevelName(level_))}};
  }

 private:
  std::string PlaceText() const override { return PuzzleThemeTitle(theme_); }
  void OpenNext() override { OpenThemePuzzle(core_, theme_, level_); }

  PuzzleTheme theme_;
  PuzzleLevel level_;
};

class DailyPuzzle final : public PuzzleDrill {
 public:
  DailyPuzzle(Core& core, Date date)
      : PuzzleDrill(core, connect4::DailyPuzzleWish(date)),
        date_(date),
        solved_(PuzzleRecordOf(core).SolvedDaily(date)) {}

  std::vector<Action> Way() const override { return {{"puzzles.daily", date_.ToString()}}; }

 private:
  std::string PlaceText() const override {
    return Dotted(
        {Tr("Daily puzzle"), date_.TitleSeenFrom(core_.Today()), solved_ ? Tr("Solved") : ""});
  }

  void OnResponse(Response::Kind kind) override {
    PutBehind();
    if (kind != Response::Kind::Solved) return;
    PuzzleRecordOf(core_).MarkDaily(date_);
    solved_ = true;
  }

  Date date_;
  bool solved_;
};

void OpenRatedPuzzle(Core& core) {
  core.study.Open(std::make_unique<RatedPuzzle>(core, PuzzleRecordOf(core)));
}

void OfferLevelsOf(Core& core, PuzzleTheme theme) {
  const std::vector<PuzzleLevel> levels = LevelsOf(theme);
  if (levels.size() == 1) return OpenThemePuzzle(core, theme);
  Prompt prompt(
      {.kind = Dialog::Kind::Choice, .title = PuzzleThemeTitle(theme), .chooseLabel = Tr("Play")});
  for (const PuzzleLevel level : levels) {
    prompt.AddOption(std::string(PuzzleLevelName(level)), {{.title = PuzzleLevelTitle(level)}},
                     [&core, theme, level](const Dialog&) { OpenThemePuzzle(core, theme, level); });
  }
  core.dialogs.Open(std::move(prompt));
}

void OfferThemes(Core& core) {
  Prompt prompt({.kind = Dialog::Kind::Choice,
                 .title = Tr("Connect Four puzzles"),
                 .chooseLabel = Tr("Play")});
  const bool solved = PuzzleRecordOf(core).SolvedDaily(core.Today());
  prompt.AddOption("daily", {{.title = Tr("Daily puzzle"), .help = solved ? Tr("Solved") : ""}},
                   [&core](const Dialog&) { OpenDailyPuzzle(core, core.Today()); });
  prompt.AddOption("rated", {{.title = Tr("Any theme, by your rating")}},
                   [&core](const Dialog&) { OpenRatedPuzzle(core); });
  for (const PuzzleTheme theme : connect4::allPuzzleThemes) {
    prompt.AddOption(std::string(PuzzleThemeName(theme)), {{.title = PuzzleThemeTitle(theme)}},
                     [&core, theme](const Dialog&) { OfferLevelsOf(core, theme); });
  }
  core.dialogs.Open(std::move(prompt));
}

/// The one of those values that the text names.
template <typename Values, typename Name>
auto ReadNamed(std::string_view text, const Values& values, Name name) {
  std::vector<std::string> names;
  for (const auto value : values) names.emplace_back(name(value));
  return values[ReadChoice(text, names)];
}

void PractiseTheme(Core& core, const Action& action) {
  if (action.argument.empty()) return OfferThemes(core);
  const PuzzleTheme theme =
      ReadNamed(WordAt(action.argument, 0), connect4::allPuzzleThemes, connect4::PuzzleThemeName);
  const std::string_view level = WordAt(action.argument, 1);
  if (level.empty()) return OpenThemePuzzle(core, theme);
  OpenThemePuzzle(core, theme, ReadNamed(level, LevelsOf(theme), connect4::PuzzleLevelName));
}

}  // namespace

PuzzleRecord PuzzleRecordOf(const Core& core) { return {core.store.GetSettings(), core.Player()}; }

void OpenThemePuzzle(Core& core, PuzzleTheme theme, std::optional<PuzzleLevel> level) {
  core.study.Open(
      std::make_unique<ThemePuzzle>(core, theme, level.value_or(LevelsOf(theme).front())));
}

void OpenDailyPuzzle(Core& core, Date date) {
  core.study.Open(std::make_unique<DailyPuzzle>(core, date));
}

ActionRows PuzzleActions() {
  return {
      {.id = "puzzles",
       .title = Msg("Connect Four puzzles"),
       .help = Msg("Find the winning move"),
       .icon = "discs",
       .group = Group::Tile,
       .usage = "puzzles",
       .run = [](Core& core, const Action&) { OpenRatedPuzzle(core); }},
      {.id = "puzzles.theme",
       .title = Msg("Puzzles by theme…"),
       .help = Msg("Practise one idea of Connect Four"),
       .icon = "discs",
       .usage = "theme [NAME [LEVEL]]",
       .run = PractiseTheme},
      {.id = "puzzles.daily",
       .title = Msg("Daily puzzle"),
       .icon = "calendar",
       .run =
           [](Core& core, const Action& action) {
             OpenDailyPuzzle(
                 core, action.argument.empty() ? core.Today() : ReadDay(core, action.argument));
           }},
  };
}

}  // namespace qd::app
