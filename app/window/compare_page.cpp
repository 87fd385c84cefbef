#include "app/window/compare_page.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QSpinBox>
#include <QSplitter>
#include "app/window/export_dialog.h"
#include "core/registry.h"
#include "widgets/figure_view.h"
#include "widgets/qt_text.h"
#include "widgets/scrubber.h"
#include "widgets/table_view.h"

namespace reclab {

namespace {

const System& system_of(const Source& source) { return find_system(source.scene.run->experiment.system); }

QWidget* column_of(QLayout* controls, QWidget* body) {
  auto* whole = new QWidget;
  auto* column = new QVBoxLayout(whole);
  column->setContentsMargins({});
  column->addLayout(controls);
  column->addWidget(body, 1);
  return whole;
}

std::string edits_of(const Run& run) {
  constexpr size_t kMostListed = 4;
  std::string words;
  for (const Edit& edit : std::span(run.journal).first(std::min(kMostListed, run.journal.size())))
    words += (words.empty() ? "" : "; ") + std::to_string(edit.step) + ": " + edit.parameter->key + " = " +
             to_string(edit.value);
  return run.journal.size() > kMostListed ? words + "; …" : words;
}

}  // namespace

Table differences_between(const std::vector<Source>& sources) {
  Table table{{TR("differs")}};
  for (const Source& source : sources) table.header.push_back(source.label());
  const auto add = [&](const Text& name, const std::function<std::string(const Scene&)>& cell_of) {
    std::vector<Text> row{name};
    for (const Source& source : sources) row.push_back(Text::verbatim(cell_of(source.scene)));
    if (std::ranges::count(row, row.back()) < std::ssize(sources)) table.rows.push_back(std::move(row));
  };
  add(TR("system"), [](const Scene& scene) { return scene.run->experiment.system; });
  add(TR("seed"), [](const Scene& scene) { return std::to_string(scene.run->seed); });
  add(TR("step"), [](const Scene& scene) { return std::to_string(scene.run->latest->step); });
  for (const Parameter* parameter : parameters_of(sources.front().scene.settings.schema())) {
    if (std::ranges::all_of(sources,
                            [&](const Source& source) { return source.scene.settings.has(*parameter); }))
      add(TR("%1 (%2)").arg(parameter->label).arg(parameter->key),
          [&](const Scene& scene) { return to_string(scene.settings.value(*parameter)); });
  }
  add(TR("live edits"), [](const Scene& scene) { return edits_of(*scene.run); });
  add(TR("result"), [](const Scene& scene) { return scene.run->headline().english(); });
  return table;
}

ComparePage::Pane::Pane(ComparePage* page, const char* name, const Text& purpose, bool side_by_side)
    : side_by_side(side_by_side),
      picker(new QComboBox),
      view(new FigureView),
      job(page, [this](const Text& message) { view->show_message(message); }) {
  picker->setObjectName(QString("compare.%1.view").arg(name));
  picker->setAccessibleName(to_qt(purpose));
  picker->setToolTip(to_qt(purpose));
  picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  picker->setMinimumContentsLength(32);
  view->setObjectName(QString("compare.%1").arg(name));
  connect(picker, &QComboBox::activated, page, [page, this] { page->draw(*this); });
  offer_export(view, [page, this](bool adds) {
    ExportDialog::of(page->window_)
        .take(as_framed(page->part_of(*this), view->framings()), "comparison", adds);
  });
}

ComparePage::ComparePage(QMainWindow* window)
    : window_(window),
      overlay_(this, "overlay", TR("The view that is overlaid"), false),
      frames_(this, "frames", TR("The view that is shown side by side"), true),
      differences_(new TableView),
      sample_(new QSpinBox),
      scrubber_(new Scrubber("compare.scrubber", TR("Frame"))) {
  differences_->setObjectName("compare.differences");
  differences_->setAccessibleName(to_qt(TR("What differs between the runs")));
  differences_->setWordWrap(true);
  differences_->horizontalHeader()->setMinimumSectionSize(110);
  differences_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  differences_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
  sample_->setPrefix(to_qt(TR("sample ")));
  sample_->setAccessibleName(to_qt(TR("Validation sample")));
  sample_->setMaximum(499);
  scrubber_->set_caption([](int time) { return to_qt(TR("t = %1").arg(time)); });
  auto* above = new QHBoxLayout;
  above->addWidget(overlay_.picker);
  above->addStretch();
  auto* below = new QHBoxLayout;
  below->addWidget(frames_.picker);
  below->addWidget(sample_);
  below->addWidget(scrubber_, 1);
  auto* top = new QSplitter;
  top->addWidget(column_of(above, overlay_.view));
  top->addWidget(differences_);
  top->setSizes({650, 450});
  auto* all = new QSplitter(Qt::Vertical);
  all->addWidget(top);
  all->addWidget(column_of(below, frames_.view));
  all->setSizes({300, 320});
  (new QVBoxLayout(this))->addWidget(all);
  connect(scrubber_, &Scrubber::moved, this, [this] { draw(frames_); });
  connect(sample_, &QSpinBox::valueChanged, this, [this] {
    draw(overlay_);
    draw(frames_);
  });
}

void ComparePage::compare(std::vector<Source> sources) {
  sources_ = std::move(sources);
  offer_views();
  const int last = last_common_time(sources_);
  scrubber_->set_last(last);
  scrubber_->set_speed(std::max(6.0, last / 8.0));
  scrubber_->set_position(last / 4);
  differences_->show_table(differences_between(sources_));
  draw(overlay_);
  draw(frames_);
}

void ComparePage::follow(const std::vector<Source>& open) {
  bool moved = false;
  for (Source& source : sources_) {
    const auto now =
        std::ranges::find(open, source.scene.run->id, [](const Source& one) { return one.scene.run->id; });
    if (now == open.end() ||
        (now->scene.run == source.scene.run && now->scene.settings == source.scene.settings))
      continue;
    source = *now;
    moved = true;
  }
  if (!moved) return;
  differences_->show_table(differences_between(sources_));
  draw(overlay_);
  draw(frames_);
}

void ComparePage::offer_views() {
  for (Pane* pane : {&overlay_, &frames_}) pane->picker->clear();
  for (const View* view : views_of(system_of(sources_.front()))) {
    const auto has_it = [&](const Source& source) {
      return std::ranges::any_of(views_of(system_of(source)), [&](const View* own) {
        return own->name == view->name && own->title == view->title && own->applies(source.scene.settings);
      });
    };
    for (Pane* pane : {&overlay_, &frames_}) {
      if (std::ranges::all_of(sources_, has_it)) pane->picker->addItem(to_qt(view->title), to_qt(view->name));
    }
  }
  const auto pick_first_of = [](Pane& pane, std::initializer_list<const char*> names) {
    const auto* const found =
        std::ranges::find_if(names, [&](const char* name) { return pane.picker->findData(name) >= 0; });
    pane.picker->setCurrentIndex(found == names.end() ? 0 : pane.picker->findData(*found));
  };
  const bool trained = std::ranges::all_of(
      sources_, [](const Source& source) { return !source.scene.run->history.steps.empty(); });
  pick_first_of(overlay_, {trained ? "loss" : "energy", "kick"});
  pick_first_of(frames_, {"detector-plane", "forecast", "portrait", "scores", "state", "spectrum"});
}

SheetPart ComparePage::part_of(const Pane& pane) const {
  SheetPart part{pane.picker->currentData().toString().toStdString(), sources_, pane.side_by_side};
  for (Source& source : part.sources)
    source.scene.cursor = {.sample = sample_->value(), .time = scrubber_->position()};
  return part;
}

void ComparePage::draw(Pane& pane) {
  if (sources_.empty()) return;
  pane.job.ask([&pane, part = part_of(pane), time = scrubber_->position()] {
    Figure figure = part.draw();
    for (Panel& panel : figure.panels) {
      auto* plot = std::get_if<Plot>(&panel.content);
      if (part.side_by_side && plot != nullptr && plot->x.label == TR("step")) plot->markers.push_back(time);
    }
    return [&pane, figure = std::move(figure)] { pane.view->show_figure(figure); };
  });
}

}  // namespace reclab
