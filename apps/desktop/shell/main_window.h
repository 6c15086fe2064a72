#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "desktop/shell/background.h"
#include "desktop/shell/shell.h"

class QStackedLayout;

namespace qd::desktop {

class ConnectFourScreen;
class Screen;
class SudokuScreen;

/// The program's window: it holds the store, and shows one screen at a time.
class MainWindow : public QWidget, public Shell {
  Q_DECLARE_TR_FUNCTIONS(MainWindow)

 public:
  /// Opens on the home screen, with the player's data in that folder.
  explicit MainWindow(const std::string& dataFolder);
  ~MainWindow() override;

  /// Comes to the front, and opens the file unless that is empty.
  void Present(const QString& file);
  /// Whether work started by Run is under way.
  bool Busy() const { return background_.Busy(); }
  /// The Sudoku screen, which is made when it is first needed and then kept.
  SudokuScreen& Sudoku();
  /// The same for Connect Four.
  ConnectFourScreen& ConnectFour();
  Screen& CurrentScreen() const { return *current_; }

  QWidget* Window() override { return this; }
  store::Store& GetStore() override { return store_; }
  std::optional<store::Save> Latest(store::GameKind kind) override;
  void Go(Page page) override;
  void PlaySudoku(std::function<sudoku::GameRecord(CancelToken)> make) override;
  void PlayConnectFour(const connect4::GameRecord& record) override;
  void Resume(const store::Save& save) override;
  void Run(const QString& doing, const QString& failure, Work work) override;
  void ApplySettings() override;

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void AddActions();
  void Show(Screen* screen);
  void Warn(const std::string& message);
  void ShowWarnings();
  void RetrySaving();

  QStringList warnings_;
  store::Store store_;
  QStackedLayout* screens_;
  Screen* current_ = nullptr;
  Screen* entry_ = nullptr;
  bool quitsUnsaved_ = false;
  SudokuScreen* sudoku_ = nullptr;
  ConnectFourScreen* connectFour_ = nullptr;
  Background background_;
};

}  // namespace qd::desktop
