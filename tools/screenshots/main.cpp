// Makes the pictures of the manual from the real windows: make_screenshots docs/images

#include <fmt/core.h>

#include <QApplication>
#include <QTemporaryDir>
#include <cstdio>

#include "connect4/board/notation.h"
#include "connect4/engine/engine.h"
#include "desktop/shell/main_window.h"
#include "sudoku/game/new_game.h"

namespace qd::desktop {
namespace {

using namespace std::chrono_literals;

/// Red is to move, and has columns that win, that draw and that lose.
constexpr const char* livelyPosition = "6754643232344336";

/// Plays a little of each game in a window with a data folder of its own, and takes its picture.
class Studio {
 public:
  explicit Studio(QString folder)
      : folder_(std::move(folder)),
        window_(home_.path().toStdString(), {.now = [this] { return now_; }, .seed = 1}) {
    window_.Present({});
  }

  void ShootAll() {
    Do({"players", "Player 1"});
    Set("animations", "off");
    Dailies();
    Hint();
    Sudoku();
    ConnectFour();
    Do({"home"});
    Save("home");
    Do({"rules"});
    Save("rules");
    Do({"lesson.open", "xy-wing"});
    for (int slide = 0; slide < 3; ++slide) Do({"study.next"});
    Save("learn");
  }

 private:
  void Do(const app::Action& action) {
    window_.Link().Do(action);
    window_.Link().Wait();
  }

  void Set(std::string_view setting, std::string_view value) {
    Do({"settings"});
    Do(app::SetField(setting, value));
    Do({"dialog.close"});
  }

  const app::SudokuPage& Game() { return window_.Link().Shown<app::SudokuPage>(); }

  void Save(const QString& name, QSize size = {1020, 680}) {
    window_.resize(size);
    for (int round = 0; round < 5; ++round) {
      QApplication::processEvents();
      QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    if (!window_.grab().save(folder_ + '/' + name + ".png", nullptr, 0))
      throw std::runtime_error("cannot write " + name.toStdString() + ".png");
  }

  /// Enters the true digit in those of the cells that are blank.
  void Fill(const sudoku::SpotSet& cells) {
    const sudoku::DigitGrid solution =
        sudoku::GameFrom({Game().values.Classic()}).puzzle.SolutionFor({});
    for (const sudoku::Spot cell : cells& Game().values.CellsWith(0))
      Do({"sudoku.enter", fmt::format("{} {}", cell.Name(), solution[cell])});
  }

  void Dailies() {
    for (const int daysAgo : {9, 8, 8, 8, 6, 5, 5, 3, 2, 2, 1, 1, 1, 0}) {
      Do({"daily"});
      Do({"daily.move", std::to_string(-daysAgo)});
      Do({"daily.play"});
      now_ += 250s + daysAgo * 37s + daysAgo % 3 * 50s;
      Fill(sudoku::CellSet::All());
      Do({"dialog.close"});
    }
    Do({"daily"});
    Save("daily");
    Do({"scores"});
    Save("scores");
  }

  void Sudoku() {
    Do({"home"});
    Do({"paste.text", sudoku::RandomGame(sudoku::Level::Hard, 5).puzzle.Givens().ToLine()});
    sudoku::CellSet entered;
    for (const sudoku::Cell cell : Game().values.Classic().CellsWith(0)) {
      if (cell.Index() % 4 == 0) entered.Add(cell);
    }
    Fill(entered);
    const sudoku::CandidateGrid candidates = Game().values.Classic().Candidates();
    for (const sudoku::Cell cell : sudoku::CellSet::All()) {
      if (candidates[cell].Size() > 3) continue;
      const char* note = cell.Box() == 2 ? "sudoku.cornerNote" : "sudoku.note";
      for (const int digit : candidates[cell]) Do({note, fmt::format("{} {}", cell.Name(), digit)});
    }
    now_ += 412s;
    const sudoku::Cell cursor(5, 3);
    Do(app::ClickCell(cursor));
    Save("sudoku");
    for (const char* region : {"column 4", "row 6", "box 5", "digit 7", "band 1"})
      Do({"view.open", region});
    Do({"view.open", "box 5"});
    Do(app::ClickCell(cursor));
    // The size at which the program opens on a screen of 1366x768.
    Save("sudoku-views", {1340, 720});
    Do({"view.closeAll"});
  }

  void Hint() {
    Set("desktop.theme", "dark");
    Set("desktop.notes-in-place", "on");
    Do({"reference"});
    Do({"reference.play", "skyscraper"});
    Do(app::SelectCells({}));
    now_ += 48s;
    do {
      Do({"hint.ask"});
    } while (Game().hint.value().more);
    Save("sudoku-hint");
    Set("desktop.notes-in-place", "off");
    Set("desktop.theme", "light");
  }

  void ConnectFour() {
    Do({"connect4.new"});
    Do(app::SetField("level", "hard"));
    Do({"dialog.press", "2"});
    connect4::Board board;
    for (connect4::Engine engine; !board.IsOver();) {
      const auto level =
          board.DiscCount() % 2 == 0 ? connect4::Level::Medium : connect4::Level::Hard;
      board.Play(engine.ChooseMove(board, {level, 3}));
    }
    Set("desktop.theme", "dark");
    Do({"paste.text", connect4::FormatMoves(board)});
    Do({"review.start"});
    Do({"review.turningPoint"});
    Save("connect-four-review");

    Set("desktop.theme", "light");
    Do({"paste.text", livelyPosition});
    Do({"connect4.verdicts"});
    Save("connect-four");
  }

  QString folder_;
  QTemporaryDir home_;
  Duration now_{0};
  MainWindow window_;
};

}  // namespace
}  // namespace qd::desktop

int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  if (!qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) qputenv("QT_SCALE_FACTOR", "2");
  const QApplication application(argc, argv);
  if (argc != 2) {
    std::fputs("usage: make_screenshots FOLDER\n", stderr);
    return 2;
  }
  try {
    qd::desktop::Studio(argv[1]).ShootAll();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "make_screenshots: %s\n", error.what());
    return 1;
  }
}
