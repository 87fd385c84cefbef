#include <gtest/gtest.h>

#include <QApplication>

namespace {

void fail_on_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
  // These describe the machine or the offscreen platform, not the program.
  const bool foreign = message.contains(u"XDG_RUNTIME_DIR") || message.contains(u"runtime directory") ||
                       message.startsWith(u"This plugin does not support");
  if (type != QtDebugMsg && type != QtInfoMsg && !foreign)
    ADD_FAILURE() << "Qt warns: " << message.toStdString();
}

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  qInstallMessageHandler(fail_on_warning);
  return RUN_ALL_TESTS();
}
