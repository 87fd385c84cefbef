#include "app/window/library_panel.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <utility>

#include "app/progress_words.h"
#include "app/run_folder.h"
#include "app/window/background.h"
#include "app/window/document.h"
#include "app/window/study_document.h"
#include "core/registry.h"
#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr int kNameRole = Qt::UserRole;
constexpr int kMostFiles = 200;

void add_preset(QTreeWidgetItem* heading, const Experiment& preset) {
  const Text title = Text::translatable(preset.title);
  auto* item = new QTreeWidgetItem(heading, {to_qt(title)});
  item->setData(0, kNameRole, to_qt(preset.name));
  item->setToolTip(0, plain_tooltip(to_qt(TR("%1\n%2").arg(title).arg(preset.name))));
}

void set_child_count(QTreeWidgetItem* heading, std::ptrdiff_t count) {
  while (heading->childCount() > count) delete heading->child(0);
  while (heading->childCount() < count) new QTreeWidgetItem(heading);
  heading->setHidden(count == 0);
}

void give_two_lines(QTreeWidgetItem* item) {
  item->setSizeHint(0, {0, 5 * QFontMetrics(item->font(0)).height() / 2});
}

void describe(QTreeWidgetItem* item, const Text& title, const Text& state, const std::filesystem::path& place,
              bool current) {
  item->setText(0, to_qt(TR("%1\n%2").arg(title).arg(state)));
  item->setToolTip(0, plain_tooltip(to_qt(place.string())));
  QFont emphasis = item->font(0);
  emphasis.setBold(current);
  item->setFont(0, emphasis);
  give_two_lines(item);
}

QFileInfoList studies_in(const std::filesystem::path& folder) {
  QFileInfoList found =
      QDir(to_qt(folder.string())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
  found.removeIf([](const QFileInfo& entry) { return !is_study_folder(entry.filesystemAbsoluteFilePath()); });
  return found;
}

void show_files(QTreeWidgetItem* heading, const QFileInfoList& files) {
  // The time has a line of its own, so what the lab adds to make a name unique can go.
  const QRegularExpression ending(R"((-\d{8}-\d{6}-\w{4})?\.(h5|hdf5|toml)$|-[0-9a-f]{6}$)");
  qDeleteAll(heading->takeChildren());
  for (const QFileInfo& file : files.mid(0, kMostFiles)) {
    auto* item =
        new QTreeWidgetItem(heading, {file.fileName().remove(ending) + "\n" +
                                      QLocale().toString(file.lastModified(), QLocale::ShortFormat)});
    item->setData(0, kNameRole, file.absoluteFilePath());
    item->setToolTip(0, plain_tooltip(file.absoluteFilePath()));
    give_two_lines(item);
  }
  heading->setHidden(files.empty());
}

}  // namespace

LibraryPanel::LibraryPanel(std::filesystem::path folder) : folder_(std::move(folder)) {
  setObjectName("library");
  setAccessibleName(to_qt(TR("Presets, runs and studies")));
  setHeaderHidden(true);
  setIndentation(10);
  setExpandsOnDoubleClick(false);
  setTextElideMode(Qt::ElideMiddle);
  for (const System* system : systems()) {
    QTreeWidgetItem* heading = preset_headings_[system->name] = add_heading(to_qt(system->title));
    heading->setExpanded(false);
    for (const Experiment& preset : presets()) {
      if (preset.system == system->name) add_preset(heading, preset);
    }

    for (const Study& preset : study_presets()) {
      if (preset.base.system == system->name) add_preset(heading, preset.base);
    }
  }
  own_presets_ = add_heading(to_qt(TR("My presets")));
  own_presets_->setHidden(true);
  open_studies_ = add_heading(to_qt(TR("Open studies")));
  open_runs_ = add_heading(to_qt(TR("Open runs")));
  saved_studies_ = add_heading(to_qt(TR("Saved studies")));
  saved_studies_->setToolTip(0, plain_tooltip(to_qt(studies_folder().string())));
  files_ = add_heading(to_qt(TR("Saved runs")));
  files_->setToolTip(0, plain_tooltip(to_qt(folder_.string())));
  list_files();

  const auto choose = [this](QTreeWidgetItem* item) {
    if (item->parent() == open_runs_) {
      Q_EMIT document_chosen(open_runs_->indexOfChild(item));
    } else if (item->parent() == open_studies_) {
      Q_EMIT study_chosen(open_studies_->indexOfChild(item));
    } else if (item->parent() != nullptr) {
      Q_EMIT name_chosen(item->data(0, kNameRole).toString());
    } else {
      item->setExpanded(!item->isExpanded());
    }
  };
  connect(this, &QTreeWidget::itemClicked, this, choose);
  connect(this, &QTreeWidget::itemActivated, this, choose);
}

QTreeWidgetItem* LibraryPanel::add_heading(const QString& title) {
  auto* heading = new QTreeWidgetItem(this, {title});
  QFont bold = font();
  bold.setBold(true);
  heading->setFont(0, bold);
  heading->setFlags(Qt::ItemIsEnabled);
  heading->setSizeHint(0, {0, 2 * fontMetrics().height()});
  heading->setExpanded(true);
  return heading;
}

void LibraryPanel::show_documents(const std::vector<std::unique_ptr<Document>>& documents,
                                  const Document* current) {
  // Once for each system, so that the user can fold it again.
  if (const auto first_shown = preset_headings_.extract(current != nullptr ? current->system().name : ""))
    first_shown.mapped()->setExpanded(true);
  set_child_count(open_runs_, std::ssize(documents));
  for (int i = 0; i < std::ssize(documents); ++i) {
    const Document& document = *documents[i];
    const Text state = (document.run().parent.empty() ? TR("%1 · run %2") : TR("%1 · fork %2"))
                           .arg(state_name(document.progress()))
                           .arg(document.run().short_id());
    const Run& run = document.run();
    describe(open_runs_->child(i),
             run.name.empty() ? Text::translatable(run.experiment.title) : Text::verbatim(run.name), state,
             document.file(), &document == current);
  }
}

void LibraryPanel::show_studies(const std::vector<StudyDocument*>& studies, const StudyDocument* current) {
  set_child_count(open_studies_, std::ssize(studies));
  for (int i = 0; i < std::ssize(studies); ++i) {
    const StudyResults& results = studies[i]->results();
    describe(open_studies_->child(i), Text::translatable(results.study.base.title), studies[i]->state(),
             results.folder, studies[i] == current);
  }
}

void LibraryPanel::list_files() {
  const auto list = [this, folder = folder_] {
    const QFileInfoList runs =
        QDir(to_qt(folder.string())).entryInfoList({"*.h5", "*.hdf5"}, QDir::Files, QDir::Time);
    return
        [this, runs,
         presets = QDir(to_qt(presets_folder().string())).entryInfoList({"*.toml"}, QDir::Files, QDir::Time),
         studies = studies_in(folder == run_folder() ? studies_folder() : folder)] {
          show_files(own_presets_, presets);
          show_files(files_, runs);
          show_files(saved_studies_, studies);
          show_names(runs.mid(0, kMostFiles));
        };
  };
  in_background(this, list, [](const Text&) {});
}

void LibraryPanel::show_names(const QFileInfoList& runs) {
  const auto show = [this] {
    for (int row = 0; row < files_->childCount(); ++row) {
      QTreeWidgetItem* item = files_->child(row);
      if (const QString name = names_.value(item->data(0, kNameRole).toString()).second; !name.isEmpty())
        item->setText(0, name + "\n" + item->text(0).section('\n', -1));
    }
  };
  show();
  const auto read = [this, runs, show, known = names_]() mutable {
    for (const QFileInfo& file : runs) {
      auto& [when, name] = known[file.absoluteFilePath()];
      if (std::exchange(when, file.lastModified()) == file.lastModified()) continue;
      try {
        name = to_qt(load_run_summary(file.filesystemAbsoluteFilePath()).name);
      } catch (const InputError&) {
        name.clear();  // Opening it says what is wrong.
      }
    }
    return [this, show, known] {
      names_ = known;
      show();
    };
  };
  in_background(this, read, [](const Text&) {});
}

}  // namespace reclab
