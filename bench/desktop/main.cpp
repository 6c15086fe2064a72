// Times the desktop's start, and an entry with views open, on the display that is set.

#include <fmt/core.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QProcess>
#include <QTemporaryDir>
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "desktop/shell/main_window.h"
#include "desktop/shell/single_instance.h"
#include "desktop/sudoku/main_board.h"
#include "desktop/sudoku/sudoku_screen.h"
#include "sudoku/game/new_game.h"
#include "sudoku/game/new_variant.h"
#include "sudoku/rules/rule.h"
#include "sudoku/variant_formats/formats.h"

namespace qd::desktop {
namespace {

using sudoku::RegionKind;

SudokuScreen& SudokuOf(const MainWindow& window) {
  return dynamic_cast<SudokuScreen&>(window.CurrentScreen());
}

void WaitUntil(const std::function<bool()>& condition) {
  while (!condition()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

double Milliseconds(const QElapsedTimer& timer) {
  return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Prints a line of figures, and returns the median.
double Report(const char* name, std::vector<double> times) {
  std::sort(times.begin(), times.end());
  const double median = times[times.size() / 2];
  fmt::print("{:<44} median {:7.2f} ms   95% {:7.2f} ms   worst {:7.2f} ms   ({} runs)\n", name,
             median, times[times.size() * 95 / 100], times.back(), times.size());
  std::fflush(stdout);
  return median;
}

/// What the program does from its start until Continue has painted the board.
void StartAndContinue(const QString& folder) {
  const SingleInstance instance(folder);
  MainWindow window(folder.toStdString());
  window.Present({});
  window.Link().Do({"sudoku.continue"});
  WaitUntil([&window] { return SudokuOf(window).Board().GetActivity().repaints > 0; });
  std::puts("painted");
  std::fflush(stdout);
}

void TimeStarts(const QString& folder) {
  std::vector<double> times;
  for (int run = 0; run < 15; ++run) {
    QProcess child;
    QElapsedTimer timer;
    timer.start();
    child.start(QApplication::applicationFilePath(), {"--continue", folder});
    if (!child.waitForReadyRead()) throw std::runtime_error("the child did not paint its board");
    times.push_back(Milliseconds(timer));
    child.waitForFinished();
  }
  Report("New process to a painted, resumed board", times);
}

void OpenTwentyViews(AppLink& link) {
  for (const RegionKind kind : {RegionKind::Row, RegionKind::Column, RegionKind::Box,
                                RegionKind::Band, RegionKind::Stack, RegionKind::Digit}) {
    for (int number = 1; number <= 3; ++number) link.Do(app::OpenView({kind, number}));
  }
  link.Do(app::OpenView({sudoku::Spot(0, 0), sudoku::Spot(3, 5)}));
  link.Do(app::OpenView({sudoku::Spot(1, 1), sudoku::Spot(7, 7)}));
}

void OpenTenViews(AppLink& link) {
  for (const char* view : {"row 1", "row 2", "column 1", "column 2", "box 1", "box 2", "band 1",
                           "stack 1", "digit 1", "r1c1-r4c6"}) {
    link.Do({"view.open", view});
  }
}

/// A generated 16x16 as f-puzzles JSON, with all its cells in cages of two and three.
std::string LargeKiller() {
  constexpr int size = sudoku::largestSize;
  const sudoku::GameRecord plain =
      sudoku::VariantGame({.size = size, .level = sudoku::Level::Easy}, 1);
  sudoku::variants::Puzzle killer = VariantOf(plain.start, plain.puzzle.Facts());
  for (int cell = 0; cell < size * size;) {
    sudoku::variants::Constraint cage{.rule = sudoku::variants::FindRule("killercage"), .value = 0};
    for (const int end = cell + (cell % size < 12 ? 3 : 2); cell < end; ++cell) {
      cage.cells.push_back(cell);
      *cage.value += plain.puzzle.Facts().solution[sudoku::Spot::Numbered(cell, size)];
    }
    killer.rules.constraints.push_back(cage);
  }
  return WriteFpuzzles(killer);
}

/// Returns the median time of an entry, and that of the computing within it.
std::pair<double, double> TimeEntries(MainWindow& window, const char* name) {
  SudokuScreen& screen = SudokuOf(window);
  std::vector<BoardView*> boards = {&screen.Board()};
  for (const ViewFrame* frame : screen.Views().Frames()) boards.push_back(&frame->Board());
  // A docked view that is scrolled out of sight is never painted.
  WaitUntil([&] {
    return std::ranges::all_of(boards, [](const BoardView* board) {
      return board->GetActivity().repaints > 0 || board->visibleRegion().isEmpty();
    });
  });

  // The first box is the one that most of these views hold.
  const sudoku::Spot cell = window.Link().Shown<app::SudokuPage>().values.CellsWith(0).First();
  std::vector<double> saving;
  std::vector<double> processor;
  const auto time = [&](bool repaintAll) {
    std::vector<double> times;
    for (int run = 0; run < (repaintAll ? 50 : 300); ++run) {
      QApplication::processEvents();
      // A view that the window manager has just activated may have taken the cursor.
      window.Link().Do(app::SelectCells({cell}));
      QApplication::sendPostedEvents();
      const std::clock_t before = std::clock();
      QElapsedTimer timer;
      timer.start();
      QKeyEvent key(QEvent::KeyPress, Qt::Key_1 + run % 9, {});
      QApplication::sendEvent(&screen.Board(), &key);
      saving.push_back(Milliseconds(timer));
      if (repaintAll)
        std::for_each(boards.begin(), boards.end(), [](BoardView* board) { board->update(); });
      const int repaints = screen.Board().GetActivity().repaints;
      QApplication::sendPostedEvents();
      times.push_back(Milliseconds(timer));
      processor.push_back(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
      if (run > 0 && screen.Board().GetActivity().repaints == repaints)
        throw std::runtime_error("an entry was not painted");
    }
    return times;
  };
  const double changed = Report(name, time(false));
  Report("  of which saving and notifying", saving);
  const double computing = Report("  of which this process was computing", processor);
  const double all = Report("The same if every board were repainted", time(true));
  fmt::print("Repainting only the changed cells is {:.1f} times as fast.\n", all / changed);
  window.Link().Do({"sudoku.restart"});
  return {changed, computing};
}

void CompareKillerWithClassic(MainWindow& window, const std::string& classic) {
  const auto time = [&window](const std::string& puzzle, const char* name) {
    window.Link().Do({"view.closeAll"});
    window.Link().Do({"paste.text", puzzle});
    window.Link().Wait();
    OpenTenViews(window.Link());
    return TimeEntries(window, name);
  };
  const auto [small, smallComputing] = time(classic, "A classic board, 10 views docked");
  const auto [large, largeComputing] = time(LargeKiller(), "A 16x16 killer, 10 views docked");
  fmt::print("The killer takes {:.2f} times as long, and {:.2f} times the computing.\n",
             large / small, largeComputing / smallComputing);
}

}  // namespace
}  // namespace qd::desktop

int main(int argc, char** argv) {
  using namespace qd;
  const QApplication application(argc, argv);
  if (QApplication::arguments().value(1) == "--continue") {
    desktop::StartAndContinue(QApplication::arguments().value(2));
    return 0;
  }
  const QTemporaryDir folder;
  {
    desktop::MainWindow window(folder.path().toStdString());
    window.Present({});
    desktop::AppLink& link = window.Link();
    const std::string classic =
        sudoku::RandomGame(sudoku::Level::Medium, 1).puzzle.Givens().ToLine();
    desktop::CompareKillerWithClassic(window, classic);
    if (QApplication::arguments().value(1) == "--killer") return 0;
    link.Do({"view.closeAll"});
    link.Do({"paste.text", classic});
    link.Wait();
    desktop::OpenTwentyViews(link);
    desktop::TimeEntries(window, "Key to saved and painted, 20 views docked");
    for (int number = 1; number <= 20; ++number) desktop::SudokuOf(window).Views().Move(number);
    desktop::TimeEntries(window, "The same with 20 views torn off");
    link.Do({"view.closeAll"});
  }
  desktop::TimeStarts(folder.path());
}
