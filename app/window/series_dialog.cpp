#include "app/window/series_dialog.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>
#include <utility>
#include "app/window/background.h"
#include "app/window/headings.h"
#include "core/data/own_data.h"
#include "core/forecast/views.h"
#include "core/registry.h"
#include "core/tables/dates.h"
#include "core/text/lookup.h"
#include "widgets/figure_view.h"
#include "widgets/parameter_form.h"

namespace reclab {

namespace {

using namespace forecast;

enum Role { Ignored, Forecast, Input, Time, Label, Trial };

constexpr int kShownRows = 50;
constexpr size_t kShownColumns = 100;

bool is_asked(const Parameter& parameter) {
  return is_among(parameter, {&kTaskLength, &kHorizon, &kDecimation, &kDataset, &kDecimalMark, &kDateOrder});
}

QString cell_words(const Column& column, size_t row) {
  const double value = column.values[row];
  if (std::isnan(value)) return {};
  if (column.kind == Column::Kind::Words) return to_qt(column.words[static_cast<size_t>(value)]);
  if (column.kind == Column::Kind::Numbers) return QString::number(value, 'g', 14);
  const QString date =
      to_qt(iso_date(value, column.kind == Column::Kind::Clock || std::fmod(value, kSecondsInADay) != 0));
  return column.kind == Column::Kind::Clock ? date.section('T', 1) : date;
}

}  // namespace

/// As much as could be made of the file, and why there is no more.
struct SeriesDialog::Preview {
  explicit Preview(Experiment experiment) {
    try {
      table = table_of(experiment.settings);
      const Roles found(*table, experiment.settings);
      roles.resize(table->columns.size());
      for (const auto& [role, columns] : {std::pair(Input, found.inputs),
                                          {Forecast, found.targets},
                                          {Time, found.time},
                                          {Label, {found.label}},
                                          {Trial, {found.trial}}}) {
        for (const Column* column : columns) {
          if (column != nullptr) roles[column - table->columns.data()] = role;
        }
      }
      experiment.settings = bind_series(experiment.settings, Binding::ForTraining);
      figure = recording_figure(*open_series(experiment.settings)->recording);
      notes = experiment.settings.kept().all_notes();
    } catch (const InputError& error) {
      problem = error.message();
    }
  }

  std::shared_ptr<const DataTable> table;
  std::vector<Role> roles;
  Figure figure;
  std::vector<Text> notes;
  Text problem;
};

SeriesDialog::SeriesDialog(QWidget* window, const std::filesystem::path& path, const std::string& system)
    : QDialog(window),
      settings_(find_preset("oscillator/forecast").settings),
      system_(new QComboBox),
      table_(new QTableWidget),
      plot_(new FigureView),
      form_(new ParameterForm),
      notes_(new_named_label("series.notes")),
      train_(new QPushButton(to_qt(TR("Train")))),
      set_up_(new QPushButton(to_qt(TR("Settings first")))) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(to_qt(TR("Forecast %1").arg(path.filename().string())));
  settings_.set(kDataSource, "file");
  settings_.set(kDataPath, path.string());
  for (const Experiment& preset : presets()) {
    if (forecasts(preset.settings))
      system_->addItem(to_qt(find_system(preset.system).title), to_qt(preset.name));
  }
  system_->setObjectName("series.system");
  system_->setAccessibleName(to_qt(TR("Model")));
  system_->setCurrentIndex(std::max(0, system_->findData(to_qt(system + "/forecast"))));
  table_->setObjectName("series.table");
  table_->setAccessibleName(to_qt(TR("The first rows")));
  table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table_->setTabKeyNavigation(false);
  table_->horizontalHeader()->setDefaultSectionSize(160);
  table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
  plot_->setObjectName("series.plot");
  train_->setObjectName("series.train");
  form_->show_settings(settings_);
  form_->show_only(is_asked);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  buttons->addButton(set_up_, QDialogButtonBox::ActionRole);
  buttons->addButton(train_, QDialogButtonBox::AcceptRole);

  auto* side = new QVBoxLayout;
  side->addWidget(system_);
  side->addWidget(form_);
  side->addWidget(notes_, 1);
  notes_->setAlignment(Qt::AlignTop);
  side->addWidget(buttons);
  auto* data = new QVBoxLayout;
  data->addWidget(table_, 2);
  data->addWidget(plot_, 3);
  auto* all = new QHBoxLayout(this);
  all->addLayout(data, 5);
  all->addLayout(side, 2);
  resize(1080, 620);

  connect(form_, &ParameterForm::edited, this, [this](const Parameter* parameter, const Value& value) {
    settings_.set(*parameter, value);
    if (parameter == &kDataset) forget_roles(settings_);
    read();
  });
  connect(form_, &ParameterForm::refused, notes_, &QLabel::setText);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  for (QPushButton* button : {train_, set_up_}) {
    connect(button, &QPushButton::clicked, this, [this, button] {
      Q_EMIT chosen(experiment(), button == train_);
      accept();
    });
  }
  plot_->show_message(TR("Reading…"));
  read();
}

Experiment SeriesDialog::experiment() const {
  Experiment preset = find_preset(system_->currentData().toString().toStdString());
  for (const Parameter* parameter : settings_.differences(find_preset("oscillator/forecast").settings))
    preset.settings.set(*parameter, settings_.value(*parameter));
  return preset;
}

void SeriesDialog::allow_going_on(bool allowed) {
  for (QPushButton* button : {train_, set_up_}) button->setEnabled(allowed);
}

void SeriesDialog::read() {
  allow_going_on(false);
  in_background(
      this,
      [this, asked = experiment(), generation = ++generation_] {
        return [this, generation, preview = Preview(asked)] {
          if (generation == generation_) show_preview(preview);
        };
      },
      [this](const Text& message) { plot_->show_message(message); });
}

void SeriesDialog::show_preview(const Preview& preview) {
  if (preview.table) show_table(*preview.table);
  for (size_t column = 0; column < std::min(preview.roles.size(), names_.size()); ++column)
    static_cast<QComboBox*>(table_->cellWidget(0, static_cast<int>(column)))
        ->setCurrentIndex(preview.roles[column]);
  preview.problem.empty() ? plot_->show_figure(preview.figure) : plot_->show_message(preview.problem);
  notes_->setText(joined(preview.notes, "\n\n"));
  allow_going_on(preview.problem.empty());
}

void SeriesDialog::show_table(const DataTable& table) {
  std::vector<std::string> names = names_of(table.columns);
  names.resize(std::min(names.size(), kShownColumns));
  const bool same_columns = std::exchange(names_, names) == names;
  const int rows = static_cast<int>(std::min<size_t>(kShownRows, table.rows()));
  table_->setColumnCount(static_cast<int>(names.size()));
  table_->setRowCount(rows + 1);
  QStringList row_names{to_qt(TR("is"))};
  for (int row = 0; row < rows; ++row) row_names << QString::number(table.row_numbers[row]);
  table_->setVerticalHeaderLabels(row_names);
  for (int column = 0; column < std::ssize(names); ++column) {
    table_->setHorizontalHeaderItem(column, new QTableWidgetItem(to_qt(names[column])));
    for (int row = 0; row < rows; ++row)
      table_->setItem(row + 1, column, new QTableWidgetItem(cell_words(table.columns[column], row)));
    if (same_columns) continue;
    auto* role = new QComboBox;
    role->setObjectName(QString("series.role.%1").arg(column));
    role->setAccessibleName(to_qt(TR("What %1 is").arg(names[column])));
    for (const Text& name : {TR("left out"), TR("input and target"), TR("input only"), TR("the time"),
                             TR("the label"), TR("the trial")})
      role->addItem(to_qt(name));
    connect(role, &QComboBox::activated, this, &SeriesDialog::take_roles);
    table_->setCellWidget(0, column, role);
  }
}

void SeriesDialog::take_roles() {
  const auto named = [&](std::initializer_list<Role> roles, const char* otherwise) {
    QStringList names;
    for (int column = 0; column < std::ssize(names_); ++column) {
      if (std::ranges::count(roles, static_cast<QComboBox*>(table_->cellWidget(0, column))->currentIndex()) >
          0)
        names << to_qt(names_[column]);
    }
    return names.empty() ? otherwise : names.join(',').toStdString();
  };
  if (named({Forecast}, "").empty() ||
      (named({Label}, "") + named({Trial}, "")).find(',') != std::string::npos) {
    ++generation_;
    allow_going_on(false);
    return plot_->show_message(
        TR("Make at least one column an input and target, and at most one the label or the trial."));
  }
  settings_.set(kColumns, named({Forecast, Input}, ""));
  settings_.set(kTargets, named({Forecast}, ""));
  settings_.set(kTime, named({Time}, kNoColumn));
  settings_.set(kLabel, named({Label}, kNoColumn));
  settings_.set(kTrial, named({Trial}, kNoColumn));
  read();
}

}  // namespace reclab
