#include "app/window/run_sources.h"

#include <QResource>

#include "app/run_folder.h"
#include "core/store/run_file.h"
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

}  // namespace reclab
