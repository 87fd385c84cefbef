#include "app/window/library_panel.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

#include "app/progress_words.h"
#include "app/window/background.h"
#include "app/window/document.h"
#include "core/registry.h"
#include "widgets/qt_text.h"

namespace reclab {
namespace {

constexpr int kNameRole = Qt::UserRole;
constexpr int kMostFiles = 200;

}  // namespace

LibraryPanel::LibraryPanel(std::filesystem::path folder) : folder_(std::move(folder)) {
  setObjectName("library");
  setAccessibleName(to_qt(TR("Presets and runs")));
  setHeaderHidden(true);
  setIndentation(10);
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setTextElideMode(Qt::ElideMiddle);
  for (const System* system : systems()) {
    QTreeWidgetItem* heading = add_heading(to_qt(system->title));
    for (const Experiment& preset : presets()) {
      if (preset.system != system->name) continue;
      auto* item = new QTreeWidgetItem(heading, {to_qt(Text::translatable(preset.title))});
      item->setData(0, kNameRole, to_qt(preset.name));
      item->setToolTip(0, to_qt(preset.name));
    }
  }
  open_runs_ = add_heading(to_qt(TR("Open runs")));
  files_ = add_heading(to_qt(TR("Saved runs")));
  files_->setToolTip(0, plain_tooltip(to_qt(folder_.string())));
  list_files();

  const auto choose = [this](QTreeWidgetItem* item) {
    if (item->parent() == open_runs_) {
      Q_EMIT document_chosen(open_runs_->indexOfChild(item));
    } else if (item->parent() != nullptr) {
      Q_EMIT name_chosen(item->data(0, kNameRole).toString());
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
                                  const Document& current) {
  while (open_runs_->childCount() > std::ssize(documents)) delete open_runs_->child(0);
  while (open_runs_->childCount() < std::ssize(documents)) new QTreeWidgetItem(open_runs_);
  for (int i = 0; i < std::ssize(documents); ++i) {
    const Document& document = *documents[i];
    const Text title = Text::translatable(document.run().experiment.title);
    QTreeWidgetItem* item = open_runs_->child(i);
    item->setText(0, to_qt(TR("%1\n%2 · run %3")
                               .arg(title)
                               .arg(state_name(document.progress()))
                               .arg(document.run().short_id())));
    item->setToolTip(0, plain_tooltip(to_qt(document.file().string())));
    QFont emphasis = font();
    emphasis.setBold(&document == &current);
    item->setFont(0, emphasis);
  }
}

void LibraryPanel::list_files() {
  const auto list = [this, folder = QDir(to_qt(folder_.string()))] {
    return
        [this, files = folder.entryInfoList({"*.h5", "*.hdf5"}, QDir::Files, QDir::Time).mid(0, kMostFiles)] {
          qDeleteAll(files_->takeChildren());
          for (const QFileInfo& file : files) {
            // The time has a line of its own, so the one that the lab puts in a name can go.
            const QString name = file.completeBaseName().remove(QRegularExpression(R"(-\d{8}-\d{6}-\w{4}$)"));
            auto* item = new QTreeWidgetItem(
                files_, {name + "\n" + locale().toString(file.lastModified(), QLocale::ShortFormat)});
            item->setData(0, kNameRole, file.absoluteFilePath());
            item->setToolTip(0, plain_tooltip(file.absoluteFilePath()));
          }
          files_->setHidden(files.empty());
        };
  };
  in_background(this, list, [](const Text&) {});
}

}  // namespace reclab
