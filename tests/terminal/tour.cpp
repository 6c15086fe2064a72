#include "terminal/tour.h"

#include <array>

namespace qd::terminal {

std::span<const Stop> Tour() {
  static constexpr auto stops =
      std::to_array<Stop>({{"", "Continue"},       {"C", "Sudoku"},
                           {"c", "played: 4"},     {"d", "March"},
                           {"t", "Learn"},         {"tr", "Fill every cell"},
                           {"tr\t", "Take turns"}, {"tte", "In this example"},
                           {"t\r", "Slide 1 of"},  {"t\r\r\r", "Slide 3 of"},
                           {"z", "Connect Four"},  {"hj\rn", "Move "},
                           {"nv", "Killer"},       {"CWiii", "Hint"},
                           {"t\rd", "Drill 1 of"}, {"t\t\rd\t", "Drill 1 of"},
                           {"l", "Puzzle 1"},      {"e12", "2 givens"},
                           {"g", "Saved games"},   {"h", "History"},
                           {"h\r", "Move 7 of 7"}, {"hj\rl", "Move 1 of"},
                           {"s", "Best times"},    {"shh", "With help"},
                           {"n", "Extreme"},       {"f", "Opponent"},
                           {"o", "Animations"},    {"p", "Who is playing"},
                           {"w", "Pupils"},        {"O", "File"},
                           {"gx", "Delete this"},  {"m", "Menu"},
                           {"CWvbi", "Hint"},      {"Cm", "Restart"},
                           {"C?", "Keys"},         {"CP", "Paper"},
                           {"Cp", "Paused"},       {"CB", "Bookmarks"}});
  return stops;
}

void PlaySomeGames(Driver& driver) {
  const Start twoPlayers = Playing(connect4::Setup{.shape = {4, 4}, .twoPlayers = true});
  driver.Restart(Playing());
  for (const sudoku::Spot cell : driver.Sudoku().values.CellsWith(0)) {
    driver.Pass(Duration(1000));
    driver.GetApp().Do({"sudoku.enter", cell.Name() + ' ' + test::easySolution[cell.Number(9)]});
  }
  driver.Restart(twoPlayers);
  driver.Type("1212121");
  driver.Restart(Playing(test::hardPuzzle));
  driver.Type("n1");
  driver.Restart(twoPlayers);
  driver.Type("4");
}

void GoTo(Driver& driver, const Stop& stop) {
  driver.Restart();
  std::string_view keys = stop.keys;
  if (keys.starts_with('C') || keys.starts_with('c')) {
    // Which game has which of the two keys depends on the stops before.
    driver.GetApp().Do({keys.front() == 'C' ? "sudoku.continue" : "connect4.continue"});
    driver.Wait();
    keys.remove_prefix(1);
  }
  for (const char key : keys) {
    driver.Send(static_cast<Key>(key));
    driver.Wait();
  }
}

}  // namespace qd::terminal
