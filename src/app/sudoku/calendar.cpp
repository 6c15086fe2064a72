#include "app/sudoku/calendar.h"

#include <algorithm>

#include "app/core/arguments.h"
#include "app/core/core.h"
#include "app/puzzles/puzzles.h"
#include "app/sudoku/new_sudoku.h"
#include "app/words.h"
#include "common/lists.h"
#include "common/text.h"
#include "common/translate.h"
#include "sudoku/game/kind.h"
#include "sudoku/game/new_game.h"

namespace qd::app {
namespace {

using sudoku::dailyLevels;

/// Of the unfinished games, the latest first, for how far a daily puzzle has come.
constexpr std::size_t mostLookedAt = 100;

/// The variant comes after the classic puzzles.
constexpr std::size_t variantIndex = dailyLevels.size();

std::string TitleOfDaily(Date date, std::size_t puzzle) {
  if (puzzle == variantIndex) return sudoku::KindTitle(sudoku::KindOf(sudoku::DailyWish(date)));
  return LevelTitle(dailyLevels.at(puzzle));
}

void SelectDay(Core& core, const Action& action) {
  core.calendar.Select(ReadDay(core, action.argument));
}

void MoveByDays(Core& core, const Action& action) {
  core.calendar.Select({core.calendar.Selected().days + ReadNumber(action.argument, -31, 31)});
}

void PlayDaily(Core& core, const Action& action) {
  if (action.argument.empty()) return core.calendar.Play(std::nullopt);
  if (Lowercase(action.argument) == "variant") return core.calendar.Play(variantIndex);
  if (Lowercase(action.argument) == "connect4")
    return OpenDailyPuzzle(core, core.calendar.Selected());
  const auto level = std::ranges::find(dailyLevels, ReadLevel(action.argument));
  if (level == dailyLevels.end()) {
    throw std::invalid_argument(Tr("The daily puzzles are easy, medium and hard, and a variant."));
  }
  core.calendar.Play(level - dailyLevels.begin());
}

const char* WhyNoEarlierMonth(const Core& core) {
  const bool first = core.calendar.Selected().FirstOfMonth() <= Calendar::firstDay;
  return first ? Msg("The calendar starts here.") : nullptr;
}

const char* WhyNoLaterMonth(const Core& core) {
  const bool last = core.calendar.Selected().FirstOfMonth(1) > core.Today();
  return last ? Msg("That month has not come yet.") : nullptr;
}

template <int months>
void TurnMonth(Core& core, const Action& /*action*/) {
  core.calendar.Select(core.calendar.Selected().FirstOfMonth(months));
}

}  // namespace

void Calendar::Select(Date date) {
  const Date today = core_.Today();
  selected_ = std::clamp(date, std::min(firstDay, today), today);
  const Date first = selected_.FirstOfMonth();
  const Date last{selected_.FirstOfMonth(1).days - 1};
  solved_ = core_.store.GetScores().DailiesSolved(core_.Player(), first, last);
  variantsSolved_ = core_.store.GetScores().DailyVariantsSolved(core_.Player(), first, last);
}

void Calendar::Play(std::optional<std::size_t> puzzle) {
  const std::size_t index = puzzle.value_or(FirstUnsolved());
  PlayWhenReady(core_, index == variantIndex ? JobRequest(DailyVariantJob{selected_})
                                             : DailyJob{selected_, dailyLevels.at(index)});
}

void Calendar::Enter() {
  streak_ = core_.store.GetScores().Daily(core_.Player(), core_.Today()).streak;
  unfinished_ =
      core_.store.Games().Unfinished({store::GameKind::Sudoku, core_.Player(), mostLookedAt});
  Select(core_.Today());
}

Page Calendar::Present() const {
  const Date first = selected_.FirstOfMonth();
  CalendarPage page{.month = first.MonthTitle(),
                    .gap = first.Weekday(),
                    .selected = selected_.days - first.days,
                    .dayTitle = selected_.TitleSeenFrom(core_.Today()),
                    .preferred = FirstUnsolved()};
  for (int weekday = 0; weekday < 7; ++weekday) page.weekdays.push_back(WeekdayInitial(weekday));
  for (Date date = first; date < first.FirstOfMonth(1); ++date.days) {
    page.days.push_back(PresentDay(date));
  }
  const std::vector<bool> solved = SolvedOn(selected_);
  for (std::size_t index = 0; index < solved.size(); ++index) {
    const std::string_view name =
        index == variantIndex ? "variant" : LevelName(dailyLevels.at(index));
    page.puzzles.push_back(
        core_.Alternative("daily.play", name, TitleOfDaily(selected_, index), solved[index]));
    page.puzzles.back().help = StandingOf(index, solved[index]);
  }
  const bool fourSolved = PuzzleRecordOf(core_).SolvedDaily(selected_);
  page.puzzles.push_back(
      core_.Alternative("daily.play", "connect4", Tr("Connect Four"), fourSolved));
  page.puzzles.back().help = fourSolved ? Tr("Solved") : Tr("Not solved yet");
  page.streak = streak_ == 0 ? Tr("Solve one of today's Sudokus to start a streak.")
                             : TrPlural("Your daily streak is {count} day.",
                                        "Your daily streak is {count} days.", streak_);
  return {Tr("Daily puzzles"), PlayerTitle(core_.Player()), std::move(page)};
}

std::vector<bool> Calendar::SolvedOn(Date date) const {
  std::vector<bool> solved;
  for (const sudoku::Level level : dailyLevels) {
    solved.push_back(std::ranges::find(solved_, store::SolvedDaily{date, level}) != solved_.end());
  }
  solved.push_back(std::ranges::count(variantsSolved_, date) > 0);
  return solved;
}

int Calendar::FirstUnsolved() const {
  const std::vector<bool> solved = SolvedOn(selected_);
  return static_cast<int>((std::ranges::find(solved, false) - solved.begin()) % solved.size());
}

std::string Calendar::StandingOf(std::size_t puzzle, bool solved) const {
  if (solved) return Tr("Solved; a new run will not rank");
  for (const store::Save& save : unfinished_) {
    const auto* facts = std::get_if<store::SudokuFacts>(&save.facts);
    if (facts == nullptr || facts->daily != selected_) continue;
    const bool variant = !facts->kind.empty();
    if (puzzle == variantIndex ? !variant : variant || facts->level != dailyLevels.at(puzzle))
      continue;
    return Tr("{filled} of {blanks} filled", Arg("filled", facts->filled),
              Arg("blanks", facts->blanks));
  }
  return Tr("Not started");
}

CalendarDay Calendar::PresentDay(Date date) const {
  CalendarDay day{.date = date,
                  .number = date.DayOfMonth(),
                  .open = date <= core_.Today(),
                  .today = date == core_.Today(),
                  .solved = SolvedOn(date),
                  .text = date.Title(),
                  .select = {"daily.select", date.ToString()}};
  std::vector<std::string> levels;
  for (std::size_t index = 0; index < day.solved.size(); ++index) {
    if (day.solved[index]) levels.push_back(TitleOfDaily(date, index));
  }
  if (levels.empty()) return day;
  day.text = Tr("{date}: {levels} solved", Arg("date", day.text), Arg("levels", AndList(levels)));
  return day;
}

Date ReadDay(const Core& core, std::string_view text) {
  const std::optional<Date> date = Date::Parse(text);
  if (!date) {
    throw std::invalid_argument(
        Tr("{text} is not a date such as 2026-03-01.", Arg("text", Quoted(text))));
  }
  if (*date > core.Today()) throw std::invalid_argument(Tr("That day has not come yet."));
  if (*date < std::min(Calendar::firstDay, core.Today())) {
    throw std::invalid_argument(
        Tr("The calendar starts on {date}.", Arg("date", Calendar::firstDay.Title())));
  }
  return *date;
}

std::string DailyText(const Core& core) {
  const store::DailyStanding standing = core.store.GetScores().Daily(core.Player(), core.Today());
  const std::size_t solved = standing.solvedToday.size() + (standing.variantSolvedToday ? 1 : 0);
  const std::string today = solved == 0 ? Tr("New ones today")
                                        : Tr("{solved} of {puzzles} solved", Arg("solved", solved),
                                             Arg("puzzles", variantIndex + 1));
  return Dotted({today, standing.streak > 0 ? TrPlural("{count} day in a row",
                                                       "{count} days in a row", standing.streak)
                                            : ""});
}

ActionRows CalendarActions() {
  return {
      {.id = "daily",
       .title = Msg("Daily puzzles"),
       .help = Msg("New puzzles every day, and a calendar"),
       .icon = "calendar",
       .group = Group::Tile,
       .usage = "daily",
       .run = [](Core& core, const Action&) { core.Go(AtCalendar); }},
      {.id = "daily.play",
       .places = AtCalendar,
       .title = Msg("Play"),
       .help = Msg("Play the day's easy, medium, hard or variant puzzle"),
       .icon = "play",
       .usage = "play [LEVEL]",
       .run = PlayDaily},
      {.id = "daily.select",
       .places = AtCalendar,
       .title = Msg("Choose a day"),
       .usage = "day 2026-03-01",
       .run = SelectDay},
      {.id = "daily.move", .places = AtCalendar, .run = MoveByDays},
      {.id = "daily.earlier",
       .places = AtCalendar,
       .title = Msg("The month before"),
       .icon = "previous",
       .usage = "earlier",
       .refusal = WhyNoEarlierMonth,
       .run = TurnMonth<-1>},
      {.id = "daily.later",
       .places = AtCalendar,
       .title = Msg("The month after"),
       .icon = "next",
       .usage = "later",
       .refusal = WhyNoLaterMonth,
       .run = TurnMonth<1>},
  };
}

}  // namespace qd::app
