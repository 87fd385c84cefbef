#pragma once

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSlider>
#include <QTest>
#include <QToolBar>
#include <QTreeWidget>

#include "app/decoding.h"
#include "app/run_folder.h"
#include "app/window/main_window.h"
#include "app/window/run_sources.h"
#include "tests/support/scratch_folder.h"
#include "widgets/drawing/plot_view.h"
#include "widgets/figure_view.h"

namespace reclab::testing {

/// The real window, driven by mouse and keyboard. `./lab test` shows it on Xvfb.
class Window : public ::testing::Test {
 protected:
  Window() {
    for (const char* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "RECLAB_DATA"})
      qputenv(name, folder.path().c_str());
    install_decoders();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    open_window();
  }

  void open_window() {
    window = std::make_unique<MainWindow>(Device::Cpu, run_folder());
    window->add_run(example_run(), {});
    window->show();
    EXPECT_TRUE(QTest::qWaitForWindowExposed(window.get()));
  }

  template <class Widget>
  Widget* find(const QString& name = {}) {
    // Several workbenches may have a view of one name.
    if constexpr (std::is_same_v<Widget, FigureView>) {
      for (Widget* view : window->findChildren<Widget*>(name)) {
        if (view->isVisible()) return view;
      }
    }
    auto* found = window->findChild<Widget*>(name);
    if (found == nullptr) throw std::runtime_error("the window has no " + name.toStdString());
    return found;
  }

  /// Waits as long as a busy machine may need.
  static void await(const char* what, const std::function<bool()>& condition) {
    if (!QTest::qWaitFor(condition, 60'000)) throw std::runtime_error(std::string("never saw ") + what);
  }

  /// What the first panel of a view says in its title, or nothing while it shows no figure.
  std::string title_of(const char* view) {
    const Figure& figure = find<FigureView>(QString("view.") + view)->figure();
    return figure.panels.empty() ? "" : figure.panels[0].title.english();
  }

  void pick(const QString& entry) {
    auto* library = find<QTreeWidget>("library");
    const QList<QTreeWidgetItem*> items = library->findItems(entry, Qt::MatchExactly | Qt::MatchRecursive);
    ASSERT_EQ(items.size(), 1);
    library->scrollToItem(items[0]);
    QTest::mouseClick(library->viewport(), Qt::LeftButton, {}, library->visualItemRect(items[0]).center());
  }

  void pick_preset(const QString& title) {
    const std::string before = run().id;
    pick(title);
    await("the preset", [&] { return run().id != before; });
  }

  void press(const char* command) {
    for (const QToolBar* bar : window->findChildren<QToolBar*>()) {
      if (QWidget* button = bar->widgetForAction(find<QAction>(command)))
        return QTest::mouseClick(button, Qt::LeftButton);
    }
    FAIL() << command << " has no button";
  }

  void click(const char* button) { QTest::mouseClick(find<QAbstractButton>(button), Qt::LeftButton); }

  static void type_into(QLineEdit* field, const QString& words) {
    ASSERT_TRUE(field->isEnabled());
    field->selectAll();
    QTest::keyClicks(field, words);
    QTest::keyClick(field, Qt::Key_Return);
  }

  void set(const char* key, const char* value) { type_into(find<QLineEdit>(key), value); }

  void choose_file(const char* command, const std::filesystem::path& path) {
    find<QAction>(command)->trigger();
    name_file(path);
  }

  void name_file(const std::filesystem::path& path) {
    // Pasted, because typed letters would go to the completer's popup.
    auto* name = find<QLineEdit>("fileNameEdit");
    name->setText(path.c_str());
    QTest::keyClick(name, Qt::Key_Return);
    await("the dialog close", [&] { return window->findChild<QFileDialog*>() == nullptr; });
  }

  /// Waits for the export dialog's preview, and gives the words that stand in its place, if any do.
  std::string preview() {
    const auto* label = find<QLabel>("export.preview");
    await("the preview", [&] { return label->text() != u"Working…"; });
    return label->text().toStdString();
  }

  void export_as(const std::filesystem::path& path) {
    click("export.write");
    name_file(path);
    await("the exported file", [&] { return std::filesystem::exists(path); });
  }

  void export_view(const std::string& command, const std::filesystem::path& path) {
    find<QAction>(command.c_str())->trigger();
    ASSERT_EQ(preview(), "");
    export_as(path);
  }

  std::string dismiss_message() {
    await("a message", [&] { return window->findChild<QMessageBox*>() != nullptr; });
    std::string words = find<QMessageBox>()->text().toStdString();
    delete find<QMessageBox>();
    return words;
  }

  /// Where some values lie in a view's first plot.
  static QPoint pixel_of(FigureView* view, QPointF values) {
    PlotView* plot = nullptr;
    for (QWidget* child : view->findChildren<QWidget*>())
      plot = plot != nullptr ? plot : dynamic_cast<PlotView*>(child);
    const QRectF area = plot->plot_layout().area();
    const QPointF low = plot->plot_layout().value_at(area.bottomLeft());
    const QPointF span = plot->plot_layout().value_at(area.topRight()) - low;
    const QPointF pixel(area.left() + area.width() * (values.x() - low.x()) / span.x(),
                        area.bottom() - area.height() * (values.y() - low.y()) / span.y());
    return plot->mapToParent(pixel.toPoint());
  }

  static void drag(QWidget* widget, QPoint from, QPoint to) {
    QTest::mousePress(widget, Qt::LeftButton, {}, from);
    QTest::mouseMove(widget, to);
    QTest::mouseRelease(widget, Qt::LeftButton, {}, to);
  }

  void scrub_to(int time) {
    auto* slider = find<QSlider>("scrubber.slider");
    QTest::keyClick(slider, Qt::Key_Home);
    for (int i = 0; i < time; ++i) QTest::keyClick(slider, Qt::Key_Right);
  }

  [[nodiscard]] const reclab::Run& run() const { return window->document().run(); }
  [[nodiscard]] Activity activity() const { return window->document().progress().activity; }

  ScratchFolder folder;
  std::unique_ptr<MainWindow> window;
};

}  // namespace reclab::testing
