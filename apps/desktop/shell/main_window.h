#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

#include "desktop/shell/app_link.h"

class QDialog;
class QStackedLayout;

namespace qd::desktop {

class AppDialog;
class Screen;

/// The program's window. It shows the application's page, dialog and message.
class MainWindow : public QWidget {
 public:
  /// Opens on the home screen, with the players' data in that folder. Of `basis` it keeps the
  /// languages, the clock, the date and the seed.
  explicit MainWindow(const std::string& dataFolder, app::FrontEnd basis = {});
  ~MainWindow() override;

  /// Comes to the front, and opens the file unless that is empty.
  void Present(const QString& file);
  AppLink& Link() { return link_; }
  Screen& CurrentScreen() const { return *screen_; }

 protected:
  void changeEvent(QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  app::FrontEnd Abilities(app::FrontEnd basis);
  void AddActions();
  void FollowLanguage();
  void Later(std::function<void()> act);
  /// Stops the clock for as long as a dialog is open of which the application does not know.
  void CoverWith(QDialog* dialog);
  void Show();
  Screen* ScreenFor(const app::Page& page);
  void ShowPage();
  void ShowDialog();

  AppLink link_;
  QStackedLayout* screens_;
  Screen* screen_ = nullptr;
  /// Made when it is first needed and then kept, since only one main board can exist.
  Screen* sudoku_ = nullptr;
  QPointer<AppDialog> dialog_;
  /// Runs while a dialog is kept waiting.
  QTimer dialogDelay_;
  const Catalogue* wordedIn_ = nullptr;
  int pageSerial_ = -1;
  int dialogSerial_ = 0;
  int messageSerial_ = 0;
};

}  // namespace qd::desktop
