#include <gtest/gtest.h>

#include <QApplication>

#include "support/files.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  // Nothing here may reach the player's own screen, settings, sockets or printers.
  const qd::test::TempFolder home;
  for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR", "QUADRILLE_HOME"}) {
    qputenv(name, home.Path().c_str());
  }
  qputenv("CUPS_SERVER", home.Path("no-printers").c_str());
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qputenv("QT_QPA_PLATFORMTHEME", "");
  const QApplication application(argc, argv);
  // The off-screen platform remarks on every window that is raised or sized.
  static const QtMessageHandler usual = qInstallMessageHandler(
      [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
        if (!text.startsWith("This plugin does not support")) usual(type, context, text);
      });
  return RUN_ALL_TESTS();
}
