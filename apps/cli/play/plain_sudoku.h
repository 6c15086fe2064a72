#pragma once

#include <map>
#include <optional>

#include "cli/play/dialogue.h"
#include "cli/play/text_view.h"
#include "store/store.h"
#include "sudoku/game/controller.h"

namespace qd::cli {

/// Sudoku, a command a line.
class PlainSudoku {
 public:
  /// `game` has begun. Later games are of `level`, else like this one, and follow from `seed`.
  PlainSudoku(Dialogue& dialogue, store::Store& store, sudoku::Game& game,
              std::optional<sudoku::Level> level, std::uint64_t seed);

  /// Whether a line is meant as a command, and cannot be part of a grid.
  static bool IsCommand(const std::string& line);

  /// Plays until the player quits.
  void Run();

 private:
  bool Handle(const std::string& line);
  bool HandleMove(const Request& request);
  bool HandleRequest(const Request& request);
  void Report();
  void Introduce();
  void Congratulate();
  void NewGame(const std::string& levelName);
  void Open(const sudoku::Region& region);
  void Close(const std::string& number);
  void RememberViews();
  void ShowViews();
  void GiveHint();
  void Note(const std::string& text, sudoku::NoteKind kind);
  void ListBookmarks();

  Dialogue& dialogue_;
  store::Store& store_;
  sudoku::Game& game_;
  sudoku::Controller controller_;
  std::optional<sudoku::Level> level_;
  std::uint64_t seed_;
  std::map<std::int64_t, TextView> views_;
  std::int64_t viewsOpened_ = 0;
  std::int64_t shownRevision_ = -1;
};

}  // namespace qd::cli
