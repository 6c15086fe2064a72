// Shows that the store's work grows neither with the length of a game nor with the number of games.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>

#include "bench/store/past_games.h"
#include "common/random.h"
#include "store/files.h"
#include "store/store.h"
#include "sudoku/game/edits.h"
#include "sudoku/game/new_game.h"

namespace {

using namespace qd;

constexpr std::array gameCounts = {500, 50'000};

store::Store Open(const std::string& folder) {
  return {folder,
          [](const store::Trouble& trouble) { fmt::print(stderr, "{}\n", TroubleText(trouble)); }};
}

template <typename Work>
double Milliseconds(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// Prints the medians of what `measure` gives for the small case, 0, and the large one, turn about.
template <typename Measure>
void Compare(std::string_view name, int rounds, Measure measure) {
  std::array<std::vector<double>, 2> times;
  for (int round = 0; round < rounds; ++round) {
    for (const int which : {0, 1}) times[which].push_back(measure(which));
  }
  for (std::vector<double>& each : times) std::ranges::sort(each);
  const double small = times[0][rounds / 2];
  const double large = times[1][rounds / 2];
  fmt::print("{:<30} {:>7.2f} ms {:>7.2f} ms  ratio {:.2f}\n", name, small, large, large / small);
}

void ToggleANote(sudoku::Game& game) {
  const sudoku::Spot blank = game.Values().CellsWith(0).First();
  game.Execute(sudoku::edits::ToggleNote(game.GetBoard(), {blank}, sudoku::NoteKind::Centre, 1));
}

void CompareLongGames(const std::string& folder) {
  constexpr std::array lengths = {10, 10'000};
  std::array<sudoku::Game, 2> games;
  for (const int which : {0, 1}) {
    sudoku::Game& game = games[which];
    game.Start(sudoku::RandomGame(sudoku::Level::Easy, 1));
    for (int move = 0; move < lengths[which]; ++move) ToggleANote(game);
    Open(fmt::format("{}/moves-{}", folder, lengths[which])).Games().Begin(game, game.Record());
  }
  Compare("A move after 10 and 10,000", 101,
          [&](int which) { return Milliseconds([&] { ToggleANote(games[which]); }); });
}

/// Fills a data folder by an import, unless an earlier run has, and exports it again.
void Fill(const std::string& home, int count) {
  if (std::filesystem::exists(home)) return;
  const std::string file = home + ".json";
  {
    std::ofstream output(file);
    bench::WritePastGames(output, count);
  }
  store::Store store = Open(home);
  const double importing = Milliseconds([&] { ImportFromFile(store, file); });
  std::filesystem::remove(file);
  const double exporting = Milliseconds([&] { ExportToFile(store, file); });
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{} games, {} MB: import {:.1f} s, export {:.1f} s, at most {} MiB of memory\n", count,
             std::filesystem::file_size(file) / 1'000'000, importing / 1000, exporting / 1000,
             usage.ru_maxrss / 1024);
}

void AskWhatTheMenuShows(store::Store& store) {
  const std::string player = store.GetPlayers().Current();
  store.GetPlayers().All();
  store.Games().Unfinished({store::GameKind::Sudoku, player, 1});
  store.Games().Unfinished({store::GameKind::ConnectFour, player, 1});
  store.GetScores().Daily(player);
}

/// A puzzle that no past game has, but for chance.
sudoku::GameRecord NearlyWonSudoku() {
  return bench::PlayedSudoku(100'000 + static_cast<int>(Random::FreshSeed() % 250'000), 1);
}

double TimeAWin(const std::string& home) {
  store::Store store = Open(home);
  sudoku::Game game;
  store.Games().Begin(game, NearlyWonSudoku());
  const sudoku::Spot last = game.Values().CellsWith(0).First();
  const int digit = game.Record().puzzle.SolutionFor(game.Values())[last];
  return Milliseconds([&] {
    game.Execute(
        sudoku::edits::Enter(game.GetBoard(), {last}, digit, &sudoku::Rulebook::Classic()));
    store.GetScores().RankOf(game.Id());
  });
}

void CompareManyGames(const std::array<std::string, 2>& homes) {
  constexpr int rounds = 21;
  const auto fromStartToEnd = [&](std::string_view name, const auto& work) {
    Compare(name, rounds, [&](int which) {
      return Milliseconds([&] {
        store::Store store = Open(homes[which]);
        work(store);
      });
    });
  };
  fmt::print("With {} and {} finished games:\n", gameCounts[0], gameCounts[1]);
  fromStartToEnd("Open, ask for the menu, close", AskWhatTheMenuShows);
  fromStartToEnd("Open, list saves, close", [](auto& store) { store.Games().Unfinished(); });
  fromStartToEnd("Open, all scores, close", [](auto& store) { store.GetScores().Of({}); });
  fromStartToEnd("Open, start a game, close", [](auto& store) {
    sudoku::Game game;
    store.Games().Begin(game, NearlyWonSudoku());
    store.Games().Delete(game.Id());
  });
  Compare("A winning move and its rank", rounds, [&](int which) { return TimeAWin(homes[which]); });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    fmt::print(stderr, "Usage: store-bench SCRATCH-FOLDER\nIt leaves about 3 GB there.\n");
    return 2;
  }
  const std::string folder = argv[1];
  std::filesystem::create_directories(folder);
  std::array<std::string, 2> homes;
  for (const int which : {0, 1}) {
    homes[which] = fmt::format("{}/games-{}", folder, gameCounts[which]);
    Fill(homes[which], gameCounts[which]);
  }
  CompareManyGames(homes);
  CompareLongGames(folder);
}
