// first_frame_benchmark [empty]: starts as reclab does, or with an empty window on the same libraries, and
// exits once the first frame is on the screen.
#include <QApplication>
#include <QMainWindow>
#include <QTimer>

#include "app/cli/command_line.h"

namespace {

class FirstPaint : public QObject {
 protected:
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() == QEvent::Paint && watched->inherits("QMainWindow"))
      QTimer::singleShot(0, [] { std::_Exit(0); });
    return false;
  }
};

}  // namespace

int main(int argc, char** argv) {
  qAddPreRoutine([] {
    static FirstPaint watcher;
    QCoreApplication::instance()->installEventFilter(&watcher);
  });
  if (argc == 1) return reclab::run_command_line(argc, argv);
  const QApplication application(argc, argv);
  QMainWindow window;
  window.resize(1366, 738);
  window.show();
  return QApplication::exec();
}
