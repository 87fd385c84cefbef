#include "app/window/study_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <utility>

#include "app/window/export_dialog.h"
#include "app/window/exporting.h"
#include "app/window/headings.h"
#include "app/window/study_document.h"
#include "app/window/study_figures.h"
#include "app/window/study_tables.h"
#include "core/study/words.h"
#include "widgets/check_list.h"
#include "widgets/scrolled.h"

namespace reclab {
namespace {

namespace fs = std::filesystem;

std::vector<Text> plan_of(const StudyResults& results) {
  const Study& study = results.study;
  const auto list_of = [](const auto& items, const auto& words_of) {
    std::vector<Text> parts;
    parts.reserve(items.size());
    for (const auto& item : items) parts.push_back(TR("%1").arg(std::invoke(words_of, item)));
    return joined(parts, ", ").toStdString();
  };
  std::vector<Text> lines{TR("Arms: %1").arg(list_of(study.arms, &StudyArm::name))};
  for (const GridAxis& axis : study.axes) {
    const Text line = axis.evaluation_only ? TR("%1, in the test only: %2") : TR("%1: %2");
    lines.push_back(line.arg(axis.name).arg(list_of(axis.levels, &Level::name)));
  }
  lines.push_back(TR("Paired seeds: %1").arg(study.seeds));
  if (!study.learning_rates.empty())
    lines.push_back(TR("Learning rates to try: %1").arg(list_of(study.learning_rates, std::identity())));
  for (const StudyArm& arm : study.arms) {
    if (!arm.learning_rates.empty())
      lines.push_back(
          TR("Learning rates for %1: %2").arg(arm.name).arg(list_of(arm.learning_rates, std::identity())));
  }
  lines.push_back((is_tuned(study) ? TR("Runs, with tuning: %1") : TR("Runs: %1")).arg(results.runs_planned));
  if (!results.comparisons.empty()) {
    const ComparisonResult& primary = results.comparisons.front();
    Text sides = TR("%1 against %2").arg(primary.candidate.label).arg(primary.baseline.label);
    if (const std::string condition = shared_condition(results, primary); !condition.empty())
      sides = TR("%1 at %2").arg(sides).arg(condition);
    lines.push_back(TR("The verdict rests on %1, by %2").arg(sides).arg(primary.candidate.metric));
  }
  return lines;
}

}  // namespace

StudyPage::StudyPage(QMainWindow* window, QMenu* export_menu)
    : window_(window),
      title_(new_title_label("study.title")),
      question_(new_named_label("study.question")),
      verdict_(new_named_label("study.verdict")),
      plan_(new_named_label("study.plan")),
      caveats_title_(new_plain_label(to_qt(TR("Bear in mind")), QFont::Bold)),
      caveats_(new_named_label("study.caveats")),
      checks_title_(new_plain_label(to_qt(TR("Predictions")), QFont::Bold)),
      checks_(new CheckList),
      figures_(new StudyFigures),
      tables_(new StudyTables) {
  QFont bold = font();
  bold.setBold(true);
  verdict_->setFont(bold);
  verdict_->setFrameShape(QFrame::StyledPanel);
  verdict_->setBackgroundRole(QPalette::Base);
  verdict_->setAutoFillBackground(true);
  verdict_->setMargin(6);
  verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* button = new QPushButton(to_qt(TR("Export results…")));
  connect(button, &QPushButton::clicked, this, &StudyPage::export_whole);

  auto* results = new QSplitter(Qt::Vertical);
  results->addWidget(figures_);
  results->addWidget(tables_);
  results->setSizes({650, 350});
  auto* body = new QSplitter;
  body->addWidget(results);
  body->addWidget(scrolled(side_column()));
  body->setStretchFactor(0, 1);
  body->setSizes({920, 250});
  auto* first_row = new QHBoxLayout;
  first_row->addWidget(title_, 1);
  first_row->addWidget(button);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(4, 6, 4, 0);
  column->setSpacing(4);
  column->addLayout(first_row);
  column->addWidget(question_);
  column->addWidget(verdict_);
  column->addWidget(body, 1);

  connect(figures_, &StudyFigures::run_chosen, this, &StudyPage::run_chosen);
  connect(tables_, &StudyTables::run_chosen, this, &StudyPage::run_chosen);
  connect(figures_, &StudyFigures::export_requested, this, &StudyPage::export_view);
  connect(tables_, &StudyTables::export_requested, this, &StudyPage::export_one_table);
  fill_export_menu(export_menu);
}

QWidget* StudyPage::side_column() {
  auto* side = new QWidget;
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins(4, 4, 4, 4);
  checks_->layout()->setContentsMargins({});
  for (QWidget* part : std::initializer_list<QWidget*>{new_plain_label(to_qt(TR("Plan")), QFont::Bold), plan_,
                                                       checks_title_, checks_, caveats_title_, caveats_})
    column->addWidget(part);
  column->addStretch(1);
  return side;
}

void StudyPage::fill_export_menu(QMenu* menu) {
  menu->addAction(to_qt(TR("All &results…")), Qt::CTRL | Qt::Key_E, this, &StudyPage::export_whole)
      ->setObjectName("study.export");
  menu->addSeparator();
  for (const StudyView& view : study_views()) {
    menu->addAction(to_qt(TR("Figure: %1…").arg(view.title)), this,
                    [this, &view] { export_view(&view, {}, false); })
        ->setObjectName("study.export." + to_qt(view.name));
  }
  menu->addSeparator();
  for (const StudyTable& table : study_tables()) {
    menu->addAction(to_qt(TR("Table: %1…").arg(table.title)), this,
                    [this, &table] { export_one_table(&table); })
        ->setObjectName("study.export." + to_qt(table.name));
  }
}

void StudyPage::show_study(const StudyDocument& study) {
  const std::shared_ptr<const StudyResults>& results = study.progress().results;
  if (results == results_) return;
  results_ = results;
  const bool fresh = std::exchange(shown_, &study) != &study;
  const Experiment& base = results->study.base;
  title_->setText(shortened(base.title, 80));
  question_->setText(shortened(base.question, 600));
  verdict_->setText(shortened(to_qt(verdict(*results)), 600));
  plan_->setText(joined(plan_of(*results), "\n"));
  plan_->setToolTip(plain_tooltip(to_qt(TR("Kept in %1").arg(results->folder.string()))));
  caveats_->setText(joined(caveats(*results), "\n\n"));
  for (QLabel* label : {caveats_title_, caveats_}) label->setVisible(!caveats_->text().isEmpty());
  checks_title_->setVisible(!results->checks.empty());
  checks_->show_results(results->checks);
  figures_->show_results(results, fresh);
  tables_->show_results(results, fresh);
}

std::string StudyPage::stem(const std::string& part) const {
  return results_->folder.filename().string() + "-" + part;
}

void StudyPage::export_whole() {
  ask_and_export(window_, TR("All results"), stem("results"),
                 {"CSV (*.csv)", "JSON (*.json)", "Markdown (*.md)", "LaTeX (*.tex)"},
                 [results = results_](const fs::path& path) { return export_results(*results, path); });
}

void StudyPage::export_view(const StudyView* view, const std::vector<Framing>& framings, bool adds) {
  ExportDialog::of(window_).take(
      as_framed({.view = view->name, .study = results_, .condition = figures_->condition()}, framings),
      stem(view->name), adds);
}

void StudyPage::export_one_table(const StudyTable* table) {
  ask_and_export(window_, table->title, stem(table->name),
                 {"Markdown (*.md)", "LaTeX (*.tex)", "CSV (*.csv)"},
                 [table, results = results_](const fs::path& path) {
                   return export_table(table->make(*results), path);
                 });
}

}  // namespace reclab
