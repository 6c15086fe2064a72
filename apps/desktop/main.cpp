#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QLocale>
#include <QScreen>
#include <QStandardPaths>
#include <QTranslator>
#include <cstdio>
#include <memory>

#include "desktop/shell/main_window.h"
#include "desktop/shell/single_instance.h"
#include "quadrille/version.h"

namespace {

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
      QObject::tr("Sudoku and Connect Four.\nExample: quadrille-desktop puzzles.sdm"));
  parser.addHelpOption();
  parser.addVersionOption();
  parser.addPositionalArgument("FILE", QObject::tr("Puzzles in any format, or a saved game."),
                               "[FILE]");
  const bool understood = parser.parse(QApplication::arguments());
  if (!understood || parser.positionalArguments().size() > 1) {
    const QString reason = understood ? QObject::tr("Give one file at most.") : parser.errorText();
    std::fprintf(stderr, "quadrille-desktop: %s\n", qPrintable(reason));
    std::exit(2);
  }
  parser.process(QApplication::arguments());
  const QString file = parser.positionalArguments().value(0);
  return file.isEmpty() ? file : QFileInfo(file).absoluteFilePath();
}

}  // namespace

int main(int argc, char** argv) {
  const std::unique_ptr<QApplication> application = StartQt(argc, argv);
  QApplication::setApplicationName("quadrille");
  QApplication::setApplicationDisplayName("Quadrille");
  QApplication::setApplicationVersion(QString::fromStdString(std::string(quadrille::version)));
  QApplication::setDesktopFileName("quadrille");
  QTranslator translator;
  const QString translations = QStandardPaths::locate(
      QStandardPaths::AppDataLocation, "translations", QStandardPaths::LocateDirectory);
  if (!translations.isEmpty() && translator.load(QLocale(), "quadrille", "_", translations)) {
    QApplication::installTranslator(&translator);
  }
  const QString file = FileArgument();

  const std::string folder = qd::store::Store::DefaultFolder();
  qd::desktop::SingleInstance instance(QString::fromStdString(folder));
  if (!instance.IsFirst()) {
    if (instance.HandOver(file)) return 0;
    std::fprintf(stderr, "quadrille-desktop: %s\n",
                 qPrintable(QObject::tr("It is already running, but does not answer.")));
    return 1;
  }
  qd::desktop::MainWindow window(folder);
  instance.OnLaterStart([&window](const QString& laterFile) { window.Present(laterFile); });
  window.Present(file);
  return QApplication::exec();
}
