#include "app/window/study_tables.h"

#include <QMenu>
#include <QPushButton>

#include "app/window/background.h"
#include "app/window/dialogs.h"
#include "widgets/qt_text.h"
#include "widgets/table_view.h"

namespace reclab {

StudyTables::StudyTables() {
  setObjectName("study.tables");
  for (const StudyTable& table : study_tables()) {
    TableView* view = views_.emplace_back(new TableView);
    view->setObjectName("study.table." + to_qt(table.name));
    view->setAccessibleName(to_qt(table.title));
    addTab(view, to_qt(table.title));
    if (table.name != "arms") continue;
    connect(view, &QTableView::activated, this, [this, view](const QModelIndex& index) {
      offer_runs(index.row(), view->viewport()->mapToGlobal(view->visualRect(index).center()));
    });
  }
  auto* button = new QPushButton(to_qt(TR("Export table…")));
  connect(button, &QPushButton::clicked, this,
          [this] { Q_EMIT export_requested(&study_tables().at(currentIndex())); });
  setCornerWidget(button);
}

void StudyTables::show_results(std::shared_ptr<const StudyResults> results, bool fresh) {
  results_ = std::move(results);
  if (fresh) {
    for (TableView* view : views_) view->show_table({});
  }
  const auto work = [this, results = results_] {
    std::vector<Table> tables;
    for (const StudyTable& table : study_tables()) tables.push_back(table.make(*results));
    return [this, results, tables = std::move(tables)] {
      if (results != results_) return;
      for (int tab = 0; tab < count(); ++tab) {
        views_[tab]->show_table(tables[tab]);
        setTabVisible(tab, !tables[tab].rows.empty());
      }
    };
  };
  in_background(this, work, failure_shown_on(this));
}

// This also reaches runs whose score is not finite, which have no point in a figure.
void StudyTables::offer_runs(size_t cell, QPoint at) {
  const Cell& chosen = results_->cells.at(cell);
  const std::string& metric = results_->conditions[chosen.condition].metric;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (const Trial& trial : chosen.runs) {
    if (!trial.result) {
      menu->addAction(to_qt(TR("Seed %1: not done").arg(trial.seed)))->setEnabled(false);
      continue;
    }
    const Score score = trial.result->score(metric);
    const Text label = score.diverged ? TR("Open seed %1: diverged").arg(trial.seed)
                                      : TR("Open seed %1: %2").arg(trial.seed).arg(score.value);
    menu->addAction(to_qt(label), this,
                    [this, file = to_qt(trial.result->file.string())] { Q_EMIT run_chosen(file); });
  }
  menu->popup(at);
}

}  // namespace reclab
