#pragma once

#include <gmock/gmock.h>

#include "store/store.h"
#include "support/files.h"
#include "support/sudoku_moves.h"

namespace qd::store {

/// A data folder, and the warnings of the stores opened on it.
class StoreTest : public testing::Test {
 public:
  Store Open(const std::string& name = "home") {
    return {folder.Path(name), [this](const std::string& message) { warnings.push_back(message); }};
  }
  std::string File() const { return folder.Path("home/quadrille.db"); }

  /// The latest unfinished Sudoku, as a program that starts now would find it.
  sudoku::GameRecord Reloaded(const std::string& name = "home") {
    Store store = Open(name);
    sudoku::Game game(stopped);
    store.Resume(game, store.Saves(GameKind::Sudoku).at(0).id);
    return game.Record();
  }

  /// Plays moves of Connect Four for both sides.
  static void PlayAll(connect4::Game& game, std::string_view moves) {
    for (const char move : moves) {
      game.ComputerToMove() ? game.PlayForComputer(move - '1') : game.Play(move - '1');
    }
  }

  test::TempFolder folder;
  std::vector<std::string> warnings;
  Duration now{0};
  TimeSource stopped = [this] { return now; };
};

}  // namespace qd::store
