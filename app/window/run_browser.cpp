#include "app/window/run_browser.h"
#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTabWidget>
#include <QTableView>
#include "app/window/compare_page.h"
#include "app/window/dialogs.h"
#include "core/store/run_file.h"
#include "widgets/plain_label.h"
#include "widgets/qt_text.h"

namespace reclab {

namespace {

enum Column { Name, Question, State, Steps, Seed, Result, When, Identity, Notes };

constexpr int kSortRole = Qt::UserRole;
constexpr int kMostFiles = 2000;
constexpr size_t kMostCompared = 8;

void fill(QStandardItem* cell, const QString& words, const QVariant& rank = {}) {
  cell->setText(words);
  cell->setData(rank.isValid() ? rank : words, kSortRole);
}

Source source_in(const std::filesystem::path& file) {
  const auto run = std::make_shared<const Run>(load_run(file));
  return {{run, run->shown_settings()}, run->status == Status::Finished ? file : ""};
}

/// Keeps the rows that have every word of the filter, in any of their cells.
class WordFilter : public QSortFilterProxyModel {
 public:
  using QSortFilterProxyModel::QSortFilterProxyModel;

  void set_words(const QString& typed) {
    words_ = typed.split(' ', Qt::SkipEmptyParts);
    invalidateFilter();
  }

 protected:
  [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
    QString cells;
    for (int column = 0; column < sourceModel()->columnCount(); ++column)
      cells += sourceModel()->index(row, column).data().toString() + ' ';
    return std::ranges::all_of(
        words_, [&](const QString& word) { return cells.contains(word, Qt::CaseInsensitive); });
  }

 private:
  QStringList words_;
};

}  // namespace

RunBrowser::RunBrowser(QMainWindow* window, std::filesystem::path folder,
                       std::function<std::vector<Document*>()> open_runs)
    : QDialog(window),
      folder_(std::move(folder)),
      open_runs_(std::move(open_runs)),
      listing_(this, failure_shown_on(this)),
      model_(new QStandardItemModel(this)),
      sorted_(new WordFilter(this)),
      table_(new QTableView),
      tabs_(new QTabWidget),
      comparison_(new ComparePage(window)) {
  setObjectName("browser");
  setWindowTitle(to_qt(TR("Runs")));
  writer_.setMaxThreadCount(1);
  tabs_->addTab(list_page(), to_qt(TR("Browse")));
  tabs_->addTab(comparison_, to_qt(TR("Compare")));
  tabs_->setTabEnabled(1, false);
  (new QVBoxLayout(this))->addWidget(tabs_);
  resize(1200, 700);
  connect(&following_, &QTimer::timeout, this,
          [this] { isVisible() ? follow_open_runs() : following_.stop(); });
  connect(model_, &QStandardItemModel::itemChanged, this, &RunBrowser::label);
}

QWidget* RunBrowser::list_page() {
  QStringList headings;
  for (const Text& heading : {TR("name"), TR("preset"), TR("state"), TR("steps"), TR("seed"), TR("result"),
                              TR("saved"), TR("run"), TR("notes")})
    headings << to_qt(heading);
  model_->setHorizontalHeaderLabels(headings);
  sorted_->setSourceModel(model_);
  sorted_->setSortRole(kSortRole);
  sorted_->setSortCaseSensitivity(Qt::CaseInsensitive);

  table_->setModel(sorted_);
  table_->setObjectName("browser.table");
  table_->setAccessibleName(to_qt(TR("Runs")));
  table_->setSelectionBehavior(QAbstractItemView::SelectRows);
  table_->setAlternatingRowColors(true);
  table_->setTabKeyNavigation(false);
  table_->setWordWrap(false);
  table_->setSortingEnabled(true);
  table_->sortByColumn(When, Qt::DescendingOrder);
  table_->verticalHeader()->hide();
  table_->horizontalHeader()->setStretchLastSection(true);
  connect(table_, &QTableView::activated, this, [this](const QModelIndex& cell) {
    cell.column() == Name || cell.column() == Notes ? table_->edit(cell) : open_selected();
  });
  table_->setEditTriggers(QAbstractItemView::EditKeyPressed);

  auto* filter = new QLineEdit;
  filter->setObjectName("browser.filter");
  filter->setPlaceholderText(to_qt(TR("Filter by any word")));
  filter->setAccessibleName(filter->placeholderText());
  connect(filter, &QLineEdit::textChanged, static_cast<WordFilter*>(sorted_), &WordFilter::set_words);
  auto* row = new QHBoxLayout;
  row->addWidget(filter, 1);
  for (const auto& [name, label, command] :
       {std::tuple("browser.open", TR("Open"), &RunBrowser::open_selected),
        {"browser.compare", TR("Compare the selected"), &RunBrowser::compare_selected}}) {
    auto* button = new QPushButton(to_qt(label));
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, command);
    row->addWidget(button);
  }
  auto* page = new QWidget;
  auto* column = new QVBoxLayout(page);
  column->addLayout(row);
  column->addWidget(table_, 1);
  column->addWidget(new_plain_label(
      to_qt(TR("Double-click a name or a note to write it. Ctrl-click selects several runs."))));
  return page;
}

void RunBrowser::browse() {
  std::vector<Entry> entries;
  for (Document* open : open_runs_())
    entries.push_back(
        {open->progress().run, open->file(), QFileInfo(open->file()).lastModified(), open, true});

  listing_.ask([this, entries, folder = folder_]() mutable {
    for (const QFileInfo& file : QDir(to_qt(folder.string()))
                                     .entryInfoList({"*.h5", "*.hdf5"}, QDir::Files, QDir::Time)
                                     .mid(0, kMostFiles)) {
      if (std::ranges::any_of(
              entries, [&](const Entry& open) { return open.is_open && QFileInfo(open.file) == file; }))
        continue;

      try {
        entries.push_back({std::make_shared<const Run>(load_run_summary(file.filesystemAbsoluteFilePath())),
                           file.filesystemAbsoluteFilePath(), file.lastModified()});
      } catch (const InputError&) {
        // The folder may hold data too. The library lists every file, and opening one says what is wrong with
        // it.
      }
    }
    return [this, entries] { show_entries(entries); };
  });
  tabs_->setCurrentIndex(0);
  following_.start(1000);
  show();
  raise();
}

void RunBrowser::show_entries(std::vector<Entry> entries) {
  entries_ = std::move(entries);
  model_->setRowCount(0);
  for (int row = 0; row < std::ssize(entries_); ++row) {
    QList<QStandardItem*> items;
    for (int column = Name; column <= Notes; ++column) {
      items << new QStandardItem;
      items.back()->setEditable(column == Name || column == Notes);
    }
    const Run& run = *entries_[row].run;
    fill(items[Name], to_qt(run.name));
    fill(items[Question], to_qt(run.experiment.name));
    fill(items[Notes], to_qt(run.notes));
    items[Question]->setToolTip(plain_tooltip(to_qt(entries_[row].file.string())));
    items[Notes]->setToolTip(plain_tooltip(to_qt(run.notes)));
    model_->appendRow(items);
    show_progress(row);
  }
  table_->resizeColumnsToContents();
  table_->setColumnWidth(Name, 170);
}

void RunBrowser::show_progress(int row) {
  const Entry& entry = entries_[row];
  const Run& run = *entry.run;
  const auto cell = [&](Column column) { return model_->item(row, column); };
  const Text state = run.status == Status::Finished   ? TR("Trained")
                     : run.status == Status::Diverged ? TR("Diverged")
                     : run.latest->step == 0          ? TR("Untrained")
                                                      : TR("Unfinished");
  fill(cell(State), to_qt(entry.document != nullptr ? TR("%1, open").arg(state) : state));
  fill(cell(Steps), QString::number(run.latest->step), qlonglong{run.latest->step});
  fill(cell(Seed), QString::number(run.seed), qulonglong{run.seed});
  fill(cell(Result), to_qt(run.headline()), run.headline_metric().second);
  const bool saved = entry.when.isValid();
  fill(cell(When), saved ? locale().toString(entry.when, QLocale::ShortFormat) : to_qt(TR("not yet")),
       saved ? entry.when : QDate::currentDate().endOfDay());
  fill(cell(Identity), to_qt(run.parent.empty() ? Text::verbatim(run.short_id())
                                                : TR("%1, from %2 at step %3")
                                                      .arg(run.short_id())
                                                      .arg(run.parent.substr(0, 4))
                                                      .arg(run.fork_step)));
}

void RunBrowser::follow_open_runs() {
  std::vector<Source> sources;
  for (const Document* open : open_runs_()) sources.push_back(open->source());
  comparison_->follow(sources);
  for (int row = 0; row < std::ssize(entries_); ++row) {
    Entry& entry = entries_[row];
    if (!entry.is_open) continue;
    if (const Document* open = entry.document) {
      entry.run = open->progress().run;
      entry.file = open->file();
      entry.when = QFileInfo(entry.file).lastModified();
    }
    show_progress(row);
  }
}

std::vector<RunBrowser::Entry> RunBrowser::selected() const {
  std::vector<Entry> chosen;
  for (const QModelIndex& row : table_->selectionModel()->selectedRows())
    chosen.push_back(entries_.at(sorted_->mapToSource(row).row()));
  return chosen;
}

Document* RunBrowser::document_of(const Entry& entry) const {
  if (entry.document != nullptr && entry.document->run().id == entry.run->id) return entry.document;
  for (Document* open : open_runs_()) {
    if (!entry.file.empty() && QFileInfo(open->file()) == QFileInfo(entry.file)) return open;
  }
  return nullptr;
}

void RunBrowser::label(const QStandardItem* edited) {
  if (!edited->isEditable() || edited->text() == edited->data(kSortRole).toString()) return;
  const Entry entry = entries_.at(edited->row());
  const QString name = model_->item(edited->row(), Name)->text().simplified();
  const QString notes = model_->item(edited->row(), Notes)->text();
  model_->item(edited->row(), edited->column())->setData(edited->text(), kSortRole);
  if (Document* open = document_of(entry)) return open->label(name.toStdString(), notes.toStdString());
  const auto write = [this, file = entry.file, name, notes] {
    label_run_file(file, name.toStdString(), notes.toStdString());
    return [this] { Q_EMIT file_labelled(); };
  };
  in_background(this, write, failure_shown_on(this), writer_);
}

void RunBrowser::open_selected() {
  for (const Entry& entry : selected()) {
    Document* open = document_of(entry);
    open != nullptr ? Q_EMIT document_chosen(open) : Q_EMIT file_chosen(to_qt(entry.file.string()));
  }
  if (!selected().empty()) hide();
}

void RunBrowser::compare_selected() {
  const std::vector<Entry> chosen = selected();
  if (chosen.size() < 2 || chosen.size() > kMostCompared)
    return show_failure(this, TR("Select from 2 to %1 runs, with Ctrl or Shift.").arg(kMostCompared));
  std::vector<std::optional<Source>> held(chosen.size());
  for (size_t i = 0; i < chosen.size(); ++i) {
    if (const Document* open = document_of(chosen[i])) held[i] = open->source();
  }
  const auto load = [this, chosen, held] {
    std::vector<Source> sources;
    sources.reserve(chosen.size());
    for (size_t i = 0; i < chosen.size(); ++i)
      sources.push_back(held[i] ? *held[i] : source_in(chosen[i].file));
    return [this, sources] { compare(sources); };
  };
  in_background(this, load, failure_shown_on(this));
}

void RunBrowser::compare(std::vector<Source> sources) {
  if (!isVisible()) browse();
  comparison_->compare(std::move(sources));
  tabs_->setTabEnabled(1, true);
  tabs_->setCurrentIndex(1);
}

}  // namespace reclab
