#pragma once

#include <cstddef>
#include <optional>

#include "cli/play/plain_connect4.h"
#include "cli/play/plain_reading.h"
#include "cli/play/plain_study.h"
#include "cli/play/plain_sudoku.h"

namespace qd::cli {

/// The application, a command a line.
class Console {
 public:
  Console(app::App& app, Dialogue& dialogue);

  /// Shows where the player is, and plays until they quit or the input ends.
  void Run();
  /// Reads lines until one changes the board. A line that is refused gets the reason and keeps the
  /// turn. False if the player quits.
  bool PlayerTurn();

 private:
  PlainPage& CurrentPage();
  /// False if the line ends the program.
  bool Handle(const Request& request);
  bool HandleInDialog(const app::Dialog& dialog, const Request& request);
  std::optional<app::Action> ActionFor(const Request& request);
  void Send(const app::Action& action);
  void Report();
  void ReportPage();
  void ReportNotices();
  void ReportDialog();
  void Help();

  app::App& app_;
  Dialogue& dialogue_;
  PlainSudoku sudoku_;
  PlainConnectFour connectFour_;
  PlainStudy study_;
  PlainReading reading_;
  // What was printed last.
  int page_ = -1;
  int message_ = 0;
  int dialog_ = 0;
  bool boardChanged_ = false;
};

}  // namespace qd::cli
