#include "app/window/run_sources.h"

#include <QResource>

#include "app/run_folder.h"
#include "core/store/run_file.h"
#include "core/store/study_folder.h"
#include "core/training/training.h"

namespace reclab {

Run example_run() {
  const QByteArray bytes = QResource(":/photonic-quickstart.h5").uncompressedData();
  return load_run_image({bytes.data(), static_cast<size_t>(bytes.size())}, "the example run");
}

Run run_named(const std::string& name) {
  if (is_run_or_folder(name)) return load_run(name);
  const Experiment experiment = load_experiment(name);
  return new_run(find_system(experiment.system), experiment, 0);
}

bool names_study(const std::string& name) {
  return is_run_or_folder(name) ? is_study_folder(name) : is_study(name);
}

StudyResults study_named(const std::string& name) {
  // One spelling for each folder, so that the window knows a study that is already open.
  const std::filesystem::path path = std::filesystem::weakly_canonical(std::filesystem::absolute(name));
  if (is_run_or_folder(name)) return open_study(path);
  if (path == definition_in(path.parent_path())) return open_study(path.parent_path());
  return study_in_default_folder(load_study(name));
}

StudyResults study_in_default_folder(const Study& study) {
  return open_study(study, std::filesystem::weakly_canonical(default_study_folder(study)));
}

}  // namespace reclab
