#include "app/workbenches/workbench.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

#include "app/window/document.h"
#include "app/window/export_dialog.h"
#include "app/window/view_group.h"
#include "app/workbenches/modes_workbench.h"
#include "app/workbenches/oscillator_workbench.h"
#include "app/workbenches/photonic_workbench.h"
#include "app/workbenches/plain_workbench.h"
#include "app/workbenches/router_workbench.h"
#include "app/workbenches/stieltjes_workbench.h"
#include "core/data/image_set.h"
#include "core/data/own_data.h"
#include "core/registry.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"

namespace reclab {

FigureView* Workbench::pane(ViewGroup* group, const std::string& name) {
  const View* view = &find_view(system_, name);
  FigureView* widget = group->add(*view);
  widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  widget->setAccessibleName(to_qt(view->title));
  offer_export(widget,
               [this, view, widget](bool adds) { Q_EMIT export_requested(view, widget->framings(), adds); });
  return widget;
}

QWidget* Workbench::page(Qt::Orientation orientation, const std::vector<QWidget*>& panes) {
  auto* page = new QWidget;
  auto* layout =
      new QBoxLayout(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, page);
  layout->setContentsMargins(0, 4, 0, 0);
  layout->setSpacing(4);
  for (QWidget* pane : panes) layout->addWidget(pane, 1);
  return page;
}

QTabWidget* Workbench::new_tabs() {
  auto* tabs = new QTabWidget;
  tabs->setObjectName("results");
  tabs->setDocumentMode(true);
  tabs->setAccessibleName(to_qt(TR("Results")));
  return tabs;
}

void Workbench::add_tab(QTabWidget* tabs, const Text& name, const std::vector<QWidget*>& panes) {
  tabs->addTab(page(Qt::Vertical, panes), to_qt(name));
}

void Workbench::offer_tab(QTabWidget* tabs, int index, bool applies) {
  if (tabs->isTabVisible(index) != applies) tabs->setTabVisible(index, applies);
}

void Workbench::lay_out(QLayout* left, int percent, QTabWidget* tabs, const ViewGroup* named) {
  auto* columns = new QHBoxLayout;
  columns->addLayout(left, percent);
  columns->addWidget(tabs, 100 - percent);
  auto* all = new QVBoxLayout(this);
  all->setContentsMargins(0, 0, 0, 0);
  all->setSpacing(4);
  all->addLayout(columns, 1);
  all->addWidget(provenance_line(named));
}

double Workbench::times_per_second() const {
  constexpr double kSecondsForASequence = 8;
  return std::max(6.0, last_time() / kSecondsForASequence);
}

QSpinBox* Workbench::new_picker(const char* name, const Text& prefix, const Text& help) {
  auto* picker = new QSpinBox;
  picker->setObjectName(name);
  picker->setWrapping(true);
  picker->setPrefix(to_qt(prefix));
  picker->setAccessibleName(to_qt(help));
  picker->setToolTip(to_qt(help));
  return picker;
}

QWidget* Workbench::kick_page(const std::function<int()>& step_on_show) {
  kicks_ = new ViewGroup(this);
  QSpinBox* strength =
      new_picker("kick.strength", TR("strength "), TR("The kick's size, against that of the state"));
  strength->setRange(1, 1000);
  strength->setWrapping(false);
  strength->setSuffix("%");
  strength->setValue(qRound(100 * Poke().strength));
  auto* kick = new QPushButton(to_qt(TR("Kick the state at the scrubber")));
  kick->setObjectName("kick");
  connect(kick, &QPushButton::clicked, this, [this, strength, step_on_show] {
    poke_ =
        Poke{step_on_show(), {}, poke_ ? poke_->part + 1 : 1, static_cast<float>(strength->value()) / 100};
    Q_EMIT poked();
  });
  auto* row = new QHBoxLayout;
  row->addWidget(kick, 1);
  row->addWidget(strength);
  QWidget* whole = page(Qt::Vertical, {pane(kicks_, "kick")});
  static_cast<QBoxLayout*>(whole->layout())->addLayout(row);
  return whole;
}

void Workbench::show_kick(const Scene& scene, bool training, const Text& excuse) {
  kicks_->show({scene.run, scene.settings, {.sample = scene.cursor.sample, .poke = poke_}}, training, excuse);
}

QVariantMap Workbench::choices() const {
  QVariantMap all;
  for (const QSpinBox* picker : findChildren<QSpinBox*>()) all[picker->objectName()] = picker->value();
  all["results"] = findChild<QTabWidget*>("results")->currentIndex();
  return all;
}

void Workbench::take_choices(const QVariantMap& choices) {
  for (QSpinBox* picker : findChildren<QSpinBox*>())
    picker->setValue(choices.value(picker->objectName(), picker->value()).toInt());
  auto* tabs = findChild<QTabWidget*>("results");
  if (const int tab = choices.value("results", -1).toInt(); tabs->isTabVisible(tab))
    tabs->setCurrentIndex(tab);
}

QSpinBox* Workbench::new_sample_picker() {
  QSpinBox* picker =
      new_picker("sample", TR("sample "), TR("Which sequence of the validation split is read"));
  picker->setRange(0, 499);
  return picker;
}

QWidget* Workbench::provenance_line(const ViewGroup* group) {
  auto* line = new QLabel;
  line->setObjectName("provenance");
  line->setTextFormat(Qt::PlainText);
  line->setForegroundRole(QPalette::PlaceholderText);
  line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  connect(group, &ViewGroup::drawn, line, [line](const Text& words) {
    line->setText(line->fontMetrics().elidedText(to_qt(words), Qt::ElideMiddle, line->width()));
    line->setToolTip(plain_tooltip(to_qt(words)));
  });
  return line;
}

Text Workbench::excuse_of(const Document& document) {
  if (document.data_problem().empty()) return {};
  if (!reads_published_images(document.settings())) return TR("See the notice above.");
  return TR("Needs %1").arg(source_title(document.settings()));
}

Workbench* make_workbench(const System& system) {
  static const std::map<std::string, Workbench* (*)(const System&)> makers{
      {"photonic", make_photonic_workbench},
      {"oscillator", make_oscillator_workbench},
      {"router", make_router_workbench},
      {"stieltjes", make_stieltjes_workbench},
      {"eigenmodes", make_modes_workbench}};
  return (makers.contains(system.name) ? makers.at(system.name) : make_plain_workbench)(system);
}

}  // namespace reclab
