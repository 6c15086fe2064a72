#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "connect4/board/level.h"
#include "store/storage.h"
#include "sudoku/grid/level.h"

// The rules of the scores. When a game is saved, they give it an entry in some of these sorted
// lists, in the same transaction. Every figure is then a count or a slice of one list, however many
// games there are. The lists follow from the games alone, so they are never exported.
namespace qd::store {

/// An entry's value is 0 unless it is named here.
enum class SudokuList : std::uint8_t {
  Started,
  Solved,
  /// The day on which it was solved.
  Days,
  /// The date whose daily puzzle it is. The list without a level, for streaks, has no late game.
  Dailies,
  /// The time of a run that ranks: among all, and among those without or with help.
  Times,
  Unhelped,
  Helped,
  /// The same runs in the order of play, with the time as the detail.
  PastTimes,
};

enum class ConnectFourList : std::uint8_t { Wins, HelpedWins, Draws, Losses };

/// The list of one level, or that of the games that count at no level. Days has only the latter,
/// which holds all games; Dailies has both. Each kind has its own, but for the streak of dailies.
std::string ListName(SudokuList list, std::optional<sudoku::Level> level = {},
                     std::string_view kind = {});
/// Every game that counts as started and is not classic, with one value for each kind.
inline constexpr const char* variantGames = "sudoku/variants";
/// The dates whose daily variant was solved.
inline constexpr const char* variantDailies = "sudoku/variants/dailies";
std::string ListName(ConnectFourList list, connect4::Level level);
/// The games against the computer in the order of play, with the detail 1 for a win.
inline constexpr const char* connectFourResults = "connect4/results";

/// Transaction::Put, and the entries that follow from it.
std::int64_t PutGame(Transaction& transaction, const StoredGame& game);
/// Makes the entries of all games anew.
void ScoreAllGames(Transaction& transaction);

/// Whether its player has another game on its puzzle.
bool HasSeenPuzzle(Transaction& transaction, const StoredGame& game);
/// Whether its player has used the cheat in another game on its puzzle.
bool CheatedInACopy(Transaction& transaction, const StoredGame& game);

}  // namespace qd::store
