#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/action.h"
#include "common/clock.h"
#include "common/date.h"
#include "sudoku/scene/thumbnail.h"

// The pages that list games and puzzles, and what came of them.
namespace qd::app {

/// A line of a ListPage. Its texts may hold someone's own.
struct ListRow {
  enum class Game : std::uint8_t { Sudoku, ConnectFour };

  std::string title;
  std::string detail;
  /// A date or a level, for the line's end.
  std::string aside;
  Game game = Game::Sudoku;
  /// A small picture of the board, where it is known.
  std::optional<sudoku::Thumbnail> thumbnail;
  /// Whether the player has solved it.
  bool ticked = false;
};

/// Saved games, finished games or puzzles. There may be very many, so App::Row gives the rows.
/// `list.select` chooses one, and `list.scroll` says which is at the top, so that those in sight
/// are rated first.
struct ListPage {
  enum class Kind : std::uint8_t { Saves, History, Collection };

  Kind kind = Kind::Saves;
  int count = 0;
  int selected = 0;
  /// What to say while there is no row, and under the list.
  std::string emptyText;
  std::string footnote;
  /// What can be done with the selected row. The first is what Enter or a double click does.
  std::vector<Offer> rowActions;
  /// What can be done with the whole list.
  std::vector<Offer> listActions;
};

/// A day of the calendar.
struct CalendarDay {
  Date date;
  /// In its month, from 1.
  int number = 0;
  /// Whether it has come, and so has puzzles.
  bool open = false;
  bool today = false;
  /// For each of its puzzles: the classic ones, easiest first, and then the variant.
  std::vector<bool> solved;
  /// The day and what was solved, in words.
  std::string text;
  /// Selects it.
  Action select;
};

/// The daily puzzles. `daily.move` moves the selection by some days.
struct CalendarPage {
  std::string month;
  /// Seven short names, from Monday.
  std::vector<std::string> weekdays;
  /// How many places of the first week are empty.
  int gap = 0;
  std::vector<CalendarDay> days;
  /// An index in `days`, and that day's date in words.
  int selected = 0;
  std::string dayTitle;
  /// That day's puzzles, in the same order. One that is solved is checked.
  std::vector<Offer> puzzles;
  /// The index of the first that is not solved, else 0.
  int preferred = 0;
  std::string streak;
};

/// A number in large type.
struct Figure {
  std::string caption;
  int value = 0;
  std::string remark;
};

/// A line of the best times, which all players share.
struct BestTime {
  int place = 0;
  /// 1 to 3 for gold, silver and bronze, else 0.
  int medal = 0;
  /// Someone's own text.
  std::string player;
  std::string time;
  /// Such as `No help, 2 mistakes`.
  std::string detail;
  std::string date;
  /// Whether it is the game that was just won.
  bool latest = false;
};

/// The player's figures at one level of Sudoku.
struct SudokuScores {
  /// One for each level; the one on show is checked.
  std::vector<Offer> levels;
  std::string bestHeading;
  std::vector<BestTime> best;
  std::string emptyText;
  std::string timesHeading;
  std::string summary;
  /// The player's own times, oldest first, for a plot.
  std::vector<Duration> times;
  Duration median{0};
};

/// The player's record against one level of the computer.
struct OpponentRecord {
  std::string level;
  int wins = 0;
  /// Those of the wins that had help.
  int helpedWins = 0;
  int draws = 0;
  int losses = 0;
};

struct ConnectFourScores {
  /// The headings of a record's five members, in their order.
  std::vector<std::string> columns;
  std::vector<OpponentRecord> records;
};

/// Best times and statistics of one of the games.
struct ScoresPage {
  /// One for each game; the one on show is checked.
  std::vector<Offer> games;
  std::vector<Figure> figures;
  /// Exactly one of these is there.
  std::optional<SudokuScores> sudoku;
  std::optional<ConnectFourScores> connectFour;
  /// Chooses another kind of Sudoku, if any was played. Its label is the kind on show.
  std::optional<Offer> kind;
};

}  // namespace qd::app
