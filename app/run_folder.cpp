#include "app/run_folder.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QStandardPaths>

namespace reclab {

namespace fs = std::filesystem;

fs::path run_folder() {
  return fs::path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString()) /
         "reclab/runs";
}

fs::path studies_folder() { return run_folder().parent_path() / "studies"; }

std::string file_stem(const Run& run) {
  // The name may come from somebody else's file.
  const QRegularExpression unsafe(R"(\.toml$|[^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
  const QString words =
      QString::fromStdString(run.experiment.name).replace(unsafe, " ").left(50).simplified();
  return words.isEmpty() ? "run" : QString(words).replace(' ', '-').toStdString();
}

fs::path fresh_run_path(const Run& run) {
  std::error_code reported_on_writing;
  fs::create_directories(run_folder(), reported_on_writing);
  const std::string when = QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss").toStdString();
  return run_folder() / (file_stem(run) + "-" + when + "-" + run.short_id() + ".h5");
}

bool is_run_or_folder(const fs::path& name) {
  std::error_code reported_on_reading;
  const bool toml = QString::fromStdString(name.extension().string()).toLower() == ".toml";
  return !toml && (name.has_extension() || fs::exists(name, reported_on_reading));
}

}  // namespace reclab
