#include "desktop/shell/main_window.h"

#include <QAction>
#include <QClipboard>
#include <QDropEvent>
#include <QFile>
#include <QMimeData>
#include <QPainter>
#include <QScreen>
#include <QStackedLayout>

#include "desktop/connect4/connect_four_screen.h"
#include "desktop/dialogs/app_dialog.h"
#include "desktop/home/home_screen.h"
#include "desktop/look/drawing.h"
#include "desktop/look/theme.h"
#include "desktop/records/calendar_screen.h"
#include "desktop/records/list_screen.h"
#include "desktop/records/scores_screen.h"
#include "desktop/shell/shortcuts.h"
#include "desktop/shell/system_dialogs.h"
#include "desktop/shell/words.h"
#include "desktop/study/course_screen.h"
#include "desktop/study/entry_screen.h"
#include "desktop/study/reference_screen.h"
#include "desktop/study/replay_screen.h"
#include "desktop/study/rules_screen.h"
#include "desktop/study/study_screen.h"
#include "desktop/sudoku/sudoku_screen.h"
#include "desktop/widgets/animation.h"
#include "desktop/widgets/toast.h"

namespace qd::desktop {
namespace {

constexpr const char* geometryKey = "desktop.geometry";
/// Work that is done sooner than this shows no progress.
constexpr int progressDelay = 200;

QIcon ProgramIcon() {
  QIcon icon;
  for (const int side : {32, 128}) {
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    DrawLogo(painter, picture.rect());
    painter.end();
    icon.addPixmap(picture);
  }
  return icon;
}

/// Wide enough for views to dock beside a board of the full height.
QSize FirstSize(QSize screen) {
  return (screen * 0.8).expandedTo({1340, 720}).boundedTo(screen - QSize(8, 40));
}

std::string PathOf(const QString& file) { return QFile::encodeName(file).toStdString(); }

Screen* NewScreen(AppLink& link, const app::HomePage& /*page*/) { return new HomeScreen(link); }
Screen* NewScreen(AppLink& link, const app::EntryPage& /*page*/) { return new EntryScreen(link); }
Screen* NewScreen(AppLink& link, const app::ReferencePage& /*page*/) {
  return new ReferenceScreen(link);
}
Screen* NewScreen(AppLink& link, const app::CoursePage& /*page*/) { return new CourseScreen(link); }
Screen* NewScreen(AppLink& link, const app::StudyPage& /*page*/) { return new StudyScreen(link); }
Screen* NewScreen(AppLink& link, const app::ReplayPage& /*page*/) { return new ReplayScreen(link); }
Screen* NewScreen(AppLink& link, const app::RulesPage& /*page*/) { return new RulesScreen(link); }
Screen* NewScreen(AppLink& link, const app::ListPage& /*page*/) { return new ListScreen(link); }
Screen* NewScreen(AppLink& link, const app::ScoresPage& /*page*/) { return new ScoresScreen(link); }
Screen* NewScreen(AppLink& link, const app::CalendarPage& /*page*/) {
  return new CalendarScreen(link);
}
Screen* NewScreen(AppLink& link, const app::ConnectFourPage& /*page*/) {
  return new ConnectFourScreen(link);
}

}  // namespace

MainWindow::MainWindow(const std::string& dataFolder, app::FrontEnd basis)
    : link_(dataFolder, Abilities(std::move(basis)), [this] { Show(); }),
      screens_(new QStackedLayout(this)) {
  QApplication::setWindowIcon(ProgramIcon());
  setAcceptDrops(true);
  setMinimumSize(760, 540);
  if (!restoreGeometry(link_.Recall(geometryKey))) resize(FirstSize(screen()->availableSize()));
  dialogDelay_.setSingleShot(true);
  connect(&dialogDelay_, &QTimer::timeout, this, [this] { ShowDialog(); });
  AddActions();
  wordedIn_ = CatalogueInUse();
  Show();
}

MainWindow::~MainWindow() {
  // They read the application, which as a member would go before them.
  while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

app::FrontEnd MainWindow::Abilities(app::FrontEnd basis) {
  basis.name = "desktop";
  basis.letterPaper = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
  basis.copy = [](const std::string& text) { QApplication::clipboard()->setText(Text(text)); };
  basis.paste = [this] {
    Later([this] { link_.Do({"paste.text", QApplication::clipboard()->text().toStdString()}); });
  };
  basis.chooseFile = [this](const app::FileWish& wish) {
    const auto chosen = [this](const QString& file) { link_.Do({"file.chosen", PathOf(file)}); };
    Later([this, wish, chosen] { CoverWith(ChooseFile(this, wish, chosen)); });
  };
  basis.print = [this](const auto& pages) {
    Later([this, pages] { CoverWith(ChoosePrinter(this, pages)); });
  };
  return basis;
}

void MainWindow::AddActions() {
  addAction(QTr("Keyboard shortcuts"), Qt::Key_F1, this,
            [this] { CoverWith(ShowShortcuts(this, link_, screen_->Keys())); });
  addAction(QTr("Full screen"), Qt::Key_F11, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::FollowLanguage() {
  if (std::exchange(wordedIn_, CatalogueInUse()) == CatalogueInUse()) return;
  qDeleteAll(actions());
  AddActions();
  // Other screens are made anew with each arrival. This one must be gone before its successor
  // comes.
  if (screen_ == sudoku_) std::exchange(screen_, nullptr)->Leave();
  delete std::exchange(sudoku_, nullptr);
}

void MainWindow::Later(std::function<void()> act) {
  QMetaObject::invokeMethod(this, std::move(act), Qt::QueuedConnection);
}

void MainWindow::CoverWith(QDialog* dialog) {
  link_.SetHidden(true);
  connect(dialog, &QDialog::finished, this, [this] { link_.SetHidden(isMinimized()); });
}

void MainWindow::Present(const QString& file) {
  setWindowState(windowState() & ~Qt::WindowMinimized);
  show();
  raise();
  activateWindow();
  if (!file.isEmpty()) link_.Do({"file.open", PathOf(file)});
}

void MainWindow::Show() {
  if (link_->Done()) {
    screen_->Leave();
    return Later([this] {
      if (isVisible()) close();
    });
  }
  ApplyTheme(scene::ThemeNamed(link_->Setting("desktop.theme")));
  EnableAnimations(link_->IsOn("animations"));
  setWindowTitle(link_->Saving() ? QTr("Quadrille") : QTr("Not saved"));

  const app::Dialog* dialog = link_->GetDialog();
  const int serial = dialog != nullptr ? dialog->serial : 0;
  const bool another = std::exchange(dialogSerial_, serial) != serial;
  if (another && dialog_) std::exchange(dialog_, nullptr)->accept();
  ShowPage();
  if (another && dialog != nullptr) {
    const bool progress = dialog->kind == app::Dialog::Kind::Progress;
    const int delay = progress ? progressDelay : screen_->MillisecondsToRest();
    delay > 0 ? dialogDelay_.start(delay) : dialogDelay_.stop();
  }
  ShowDialog();

  const app::Message& message = link_->GetMessage();
  if (std::exchange(messageSerial_, message.serial) != message.serial)
    ShowToast(screen_->WindowInUse(), OwnLines(message.text));
}

Screen* MainWindow::ScreenFor(const app::Page& page) {
  return std::visit(
      [this]<typename Content>(const Content& content) -> Screen* {
        if constexpr (std::is_same_v<Content, app::SudokuPage>) {
          return sudoku_ != nullptr ? sudoku_ : sudoku_ = new SudokuScreen(link_);
        } else {
          return NewScreen(link_, content);
        }
      },
      page.content);
}

void MainWindow::ShowPage() {
  const app::Page& page = link_->GetPage();
  if (std::exchange(pageSerial_, page.serial) == page.serial) return screen_->Refresh();
  if (Dialog* dialog = Dialog::Over(this)) dialog->accept();
  FollowLanguage();
  dialog_ = nullptr;
  ShowToast(this, {});
  Screen* const before = std::exchange(screen_, ScreenFor(page));
  if (before != nullptr && before != screen_) before->Leave();
  if (screens_->indexOf(screen_) < 0) screens_->addWidget(screen_);
  screen_->Refresh();
  screens_->setCurrentWidget(screen_);
  setAttribute(Qt::WA_KeyboardFocusChange, false);
  screen_->setFocus();
  if (before != nullptr && before != sudoku_) before->deleteLater();
}

void MainWindow::ShowDialog() {
  const app::Dialog* dialog = link_->GetDialog();
  if (dialog == nullptr || dialogDelay_.isActive()) return;
  if (!dialog_) dialog_ = new AppDialog(this, link_, *dialog);
  dialog_->Show(*dialog);
}

void MainWindow::changeEvent(QEvent* event) {
  if (event->type() == QEvent::WindowStateChange) link_.SetHidden(isMinimized());
}

void MainWindow::closeEvent(QCloseEvent* event) {
  link_.Remember(geometryKey, saveGeometry());
  if (!link_->Done()) link_.Do({"quit"});
  event->setAccepted(link_->Done());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
  }
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QUrl url = event->mimeData()->urls().value(0);
  link_.Do(url.isLocalFile() ? app::Action{"file.open", PathOf(url.toLocalFile())}
                             : app::Action{"paste.text", event->mimeData()->text().toStdString()});
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace qd::desktop
