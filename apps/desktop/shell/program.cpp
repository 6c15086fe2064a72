#include "desktop/shell/program.h"

#include <unistd.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QScreen>
#include <csignal>
#include <cstdio>
#include <memory>

#include "common/translate.h"
#include "desktop/shell/main_window.h"
#include "desktop/shell/qt_translator.h"
#include "desktop/shell/single_instance.h"
#include "desktop/shell/words.h"
#include "languages/languages.h"
#include "quadrille/version.h"

namespace qd::desktop {
namespace {

int Fail(const QString& reason, int status) {
  std::fprintf(stderr, "quadrille-desktop: %s\n", qPrintable(reason));
  return status;
}

bool HasDisplay() {
  return !qEnvironmentVariableIsEmpty("DISPLAY") ||
         !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// Qt aborts if the display that is named does not answer. This ends with a plain message instead,
/// or goes back to the `quadrille` that started the program.
void OnStartMessage(QtMsgType type, const QMessageLogContext& /*context*/,
                    const QString& /*text*/) {
  if (type != QtFatalMsg) return;
  const QByteArray launcher = qgetenv("QUADRILLE_LAUNCHER");
  Fail(Text(Tr("The display cannot be opened. `quadrille` plays in the terminal.")), 1);
  qunsetenv("DISPLAY");
  qunsetenv("WAYLAND_DISPLAY");
  if (!launcher.isEmpty()) execl(launcher.constData(), launcher.constData(), nullptr);
  std::_Exit(1);
}

/// On a 4K screen that the desktop does not scale, the program scales itself. Qt reads the factor
/// before it knows the screen, so that takes a second start.
std::unique_ptr<QApplication> StartQt(int& argc, char** argv) {
  auto application = std::make_unique<QApplication>(argc, argv);
  const QSize screen = QApplication::primaryScreen()->size();
  if (std::min(screen.width(), screen.height()) < 2000 ||
      qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
    return application;
  }
  application.reset();
  qputenv("QT_SCALE_FACTOR", "2");
  return std::make_unique<QApplication>(argc, argv);
}

QString FileArgument() {
  QCommandLineParser parser;
  parser.setApplicationDescription(
      Text(Tr("Sudoku and Connect Four.\nExample: quadrille-desktop puzzles.sdm")));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("FILE", Text(Tr("Puzzles in any format, a saved game, or a link.")),
                               "[FILE]");
  const bool understood = parser.parse(QApplication::arguments());
  if (!understood || parser.positionalArguments().size() > 1) {
    const QString reason = understood ? Text(Tr("Give one file at most.")) : parser.errorText();
    std::exit(Fail(reason, 2));
  }
  parser.process(QApplication::arguments());
  const QString file = parser.positionalArguments().value(0);
  return file.isEmpty() || file.contains("://") ? file : QFileInfo(file).absoluteFilePath();
}

}  // namespace

int RunProgram(int argc, char** argv) {
  UseLanguage();
  // Past a limit on the size of files, a save then fails and play goes on.
  std::signal(SIGXFSZ, SIG_IGN);
  // Qt would abort without a display, even on the way to --help.
  const bool display = HasDisplay();
  if (!display) qputenv("QT_QPA_PLATFORM", "minimal");
  qInstallMessageHandler(OnStartMessage);
  const std::unique_ptr<QApplication> application = StartQt(argc, argv);
  qInstallMessageHandler(nullptr);
  QApplication::setApplicationName("quadrille");
  QApplication::setApplicationDisplayName("Quadrille");
  QApplication::setApplicationVersion(QString::fromStdString(std::string(quadrille::version)));
  QApplication::setDesktopFileName("quadrille");
  const QtTranslator translator;
  const QString file = FileArgument();
  if (!display) return Fail(Text(Tr("There is no display. `quadrille` plays in the terminal.")), 1);

  const std::string folder = host::DefaultDataFolder();
  SingleInstance instance(QString::fromStdString(folder));
  if (!instance.IsFirst()) {
    return instance.HandOver(file)
               ? 0
               : Fail(Text(Tr("It is already running, but does not answer.")), 1);
  }
  MainWindow window(folder, {.languages = BuiltInChoice()});
  instance.OnLaterStart([&window](const QString& laterFile) { window.Present(laterFile); });
  window.Present(file);
  return QApplication::exec();
}

}  // namespace qd::desktop
