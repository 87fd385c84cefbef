#include "core/registry.h"

#include <algorithm>

#include "core/files/files.h"
#include "core/oscillator/system.h"
#include "core/photonic/system.h"
#include "core/text/spelling.h"

namespace reclab {
namespace {

struct PresetFile {
  const char* name;
  const char* toml;
};

constexpr PresetFile kPresetFiles[] = {
#include "presets.inc"
};

const Schema& schema_of(const std::string& system) { return find_system(system).schema; }

}  // namespace

const std::vector<const System*>& systems() {
  static const std::vector<const System*> all{&photonic::system(), &oscillator::system()};
  return all;
}

const System& find_system(const std::string& name) {
  std::vector<std::string> names;
  for (const System* system : systems()) {
    if (system->name == name) return *system;
    names.push_back(system->name);
  }
  throw InputError(with_suggestion(TR("Unknown system \"%1\".").arg(name), name, names));
}

const View& find_view(const System& system, const std::string& name) {
  std::vector<std::string> names;
  for (const View& view : system.views) {
    if (view.name == name) return view;
    names.push_back(view.name);
  }
  throw InputError(with_suggestion(TR("Unknown view \"%1\".").arg(name), name, names));
}

const std::vector<Experiment>& presets() {
  static const std::vector<Experiment> all = [] {
    std::vector<Experiment> parsed;
    for (const PresetFile& file : kPresetFiles) {
      parsed.push_back(parse_experiment(file.toml, file.name, schema_of));
      parsed.back().name = file.name;
    }
    std::ranges::stable_partition(
        parsed, [](const Experiment& preset) { return preset.name.ends_with("/quickstart"); });
    return parsed;
  }();
  return all;
}

std::vector<const Parameter*> departures_from_preset(const std::string& name, const Settings& settings) {
  const auto preset = std::ranges::find(presets(), name, &Experiment::name);
  if (preset == presets().end() || &preset->settings.schema() != &settings.schema()) return {};
  std::vector<const Parameter*> changed = settings.differences(preset->settings);
  std::erase_if(changed, [](const Parameter* parameter) {
    return parameter->is_path() || parameter->key.starts_with("store.");
  });
  return changed;
}

Experiment load_experiment(const std::string& preset_or_file) {
  std::vector<std::string> names;
  for (const Experiment& preset : presets()) {
    if (preset.name == preset_or_file) return preset;
    names.push_back(preset.name);
  }
  const std::filesystem::path path = preset_or_file;
  if (!path.has_extension() && !std::filesystem::is_regular_file(path)) {
    throw InputError(
        with_suggestion(TR("Unknown preset \"%1\".").arg(preset_or_file), preset_or_file, names));
  }
  Experiment experiment = parse_experiment(read_file(path, 1 << 20), preset_or_file, schema_of);
  // A path in a file means the same from whichever folder the file is run.
  for (const Parameter* parameter : parameters_of(experiment.settings.schema())) {
    if (!parameter->is_path() || experiment.settings.word(*parameter).empty()) continue;
    const auto folder = std::filesystem::absolute(path).parent_path();
    experiment.settings.set(*parameter, (folder / experiment.settings.word(*parameter)).string());
  }
  return experiment;
}

}  // namespace reclab
