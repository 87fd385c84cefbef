// What a FigureView's menu and keys do.

#include <QApplication>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include "core/figure/table.h"
#include "widgets/drawing/plot_view.h"
#include "widgets/figure_export.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"

namespace reclab {

void FigureView::add_actions() {
  const auto add = [this](const char* name, const Text& label, const QList<QKeySequence>& keys,
                          const auto& command) {
    QAction* action = addAction(to_qt(label), this, command);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    return action;
  };
  const auto add_change = [&](const char* name, const Text& label, const QList<QKeySequence>& keys,
                              const std::function<void(PlotView&)>& change) {
    return add(name, label, keys, [this, change] { reframe(change); });
  };
  const auto zoom = [](double factor) {
    return [factor](PlotView& view) {
      view.zoom(view.plot_layout().area().center(), factor, Qt::Horizontal | Qt::Vertical);
    };
  };
  add_change("zoom_in", TR("Zoom in"), {Qt::Key_Plus, Qt::Key_Equal}, zoom(0.7));
  add_change("zoom_out", TR("Zoom out"), {Qt::Key_Minus}, zoom(1 / 0.7));
  for (const auto& [key, by] : {std::pair(Qt::Key_Left, QPointF(30, 0)),
                                {Qt::Key_Right, {-30, 0}},
                                {Qt::Key_Up, {0, 30}},
                                {Qt::Key_Down, {0, -30}}})
    add_change("pan", {}, {Qt::SHIFT | key}, [by = by](PlotView& view) { view.pan(by); });
  add_change("reset", TR("Reset the axes"), {Qt::Key_0}, [](PlotView& view) { view.set_framing({}); });
  add_change("log_x", TR("Logarithmic x axis"), {Qt::Key_X},
             [](PlotView& view) { view.set_framing({{{}, !view.plot().x.logarithmic}, view.framing().y}); });
  add_change("log_y", TR("Logarithmic y axis"), {Qt::Key_Y},
             [](PlotView& view) { view.set_framing({view.framing().x, {{}, !view.plot().y.logarithmic}}); });
  add("copy_image", TR("Copy as image"), {QKeySequence::Copy}, [this] {
    if (!figure_.panels.empty())
      QApplication::clipboard()->setImage(
          prepare_rendering(framed_figure(), {.dots_per_inch = 200}, {4000, 4000})().image);
  });
  add("copy_data", TR("Copy as data"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}, [this] {
    if (!figure_.panels.empty()) QApplication::clipboard()->setText(to_qt(to_csv(figure_)));
  });
}

void FigureView::contextMenuEvent(QContextMenuEvent* event) {
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  const PlotView* plot = plot_view(std::max(0, pointed_at_));
  for (QAction* action : actions()) {
    const QString name = action->objectName();
    const bool frames = name.startsWith(u"zoom") || name.startsWith(u"log") || name == u"reset";
    if (action->text().isEmpty() || (frames && plot == nullptr)) continue;
    if (name == u"copy_image") menu->addSeparator();
    menu->addAction(action);
    action->setCheckable(name.startsWith(u"log"));
    if (action->isCheckable())
      action->setChecked((name == u"log_x" ? plot->plot().x : plot->plot().y).logarithmic);
  }
  menu->popup(event->globalPos());
}

void FigureView::reframe(const std::function<void(PlotView&)>& change) {
  for (int panel = 0; panel < std::ssize(views_); ++panel) {
    if (plot_view(panel) != nullptr && (panel == pointed_at_ || plot_view(pointed_at_) == nullptr))
      change(*plot_view(panel));
  }
}

std::vector<Framing> FigureView::framings() const {
  std::vector<Framing> all(views_.size());
  for (int panel = 0; panel < std::ssize(all); ++panel)
    all[panel] = plot_view(panel) != nullptr ? plot_view(panel)->framing() : Framing();
  return all;
}

Figure FigureView::framed_figure() const {
  Figure framed = figure_;
  for (int panel = 0; panel < std::ssize(views_); ++panel) {
    if (plot_view(panel) != nullptr) framed.panels[panel].content = plot_view(panel)->plot();
  }
  return framed;
}

}  // namespace reclab
