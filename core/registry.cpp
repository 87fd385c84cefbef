#include "core/registry.h"

#include <algorithm>

#include "core/data/own_data.h"
#include "core/eigenmodes/system.h"
#include "core/eigenmodes/views.h"
#include "core/files/consent.h"
#include "core/files/files.h"
#include "core/forecast/model.h"
#include "core/oscillator/system.h"
#include "core/photonic/system.h"
#include "core/router/system.h"
#include "core/stieltjes/system.h"
#include "core/study/study_toml.h"
#include "core/text/lookup.h"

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

/// A preset's or a file's text.
std::string text_of(const std::string& preset_or_file) {
  std::vector<std::string> names;
  for (const PresetFile& preset : kPresetFiles) {
    if (preset.name == preset_or_file) return preset.toml;
    names.emplace_back(preset.name);
  }
  const std::filesystem::path path = preset_or_file;
  if (!path.has_extension() && !std::filesystem::is_regular_file(path)) {
    throw InputError(
        with_suggestion(TR("Unknown preset \"%1\".").arg(preset_or_file), preset_or_file, names));
  }
  return read_file(path, 1 << 20);
}

/// A preset is called by its path under experiments/. A path in a file means the same from whichever folder
/// the file is run.
void place(Experiment& experiment, const std::string& preset_or_file) {
  for (const PresetFile& preset : kPresetFiles) {
    if (preset.name == preset_or_file) experiment.name = preset.name;
  }
  for (const Parameter* parameter : parameters_of(experiment.settings.schema())) {
    if (!parameter->is_path() || experiment.settings.word(*parameter).empty()) continue;
    const auto folder = std::filesystem::absolute(preset_or_file).parent_path();
    experiment.settings.set(*parameter, (folder / experiment.settings.word(*parameter)).string());
    give_consent(experiment.settings.word(*parameter));
  }
}

}  // namespace

const std::vector<const System*>& systems() {
  static const std::vector<const System*> all{&photonic::system(), &oscillator::system(), &router::system(),
                                              &stieltjes::system(), &eigenmodes::system()};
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

std::vector<const View*> views_of(const System& system) {
  std::vector<const View*> all;
  all.reserve(system.views.size());
  for (const View& view : system.views) all.push_back(&view);
  for (const View& view : eigenmodes::mode_views()) {
    if (std::ranges::count(system.views, view.name, &View::name) == 0) all.push_back(&view);
  }
  return all;
}

bool is_mode_view(const View& view) {
  return std::ranges::count(eigenmodes::mode_views(), view.draw, &View::draw) > 0;
}

const View& find_view(const System& system, const std::string& name) {
  const std::vector<const View*> views = views_of(system);
  std::vector<std::string> names(views.size());
  std::ranges::transform(views, names.begin(), &View::name);
  return *views[index_of(name, names, TR("Unknown view \"%1\"."))];
}

std::vector<Text> remarks_on(const Run& run, const Settings& settings) {
  std::vector<Text> all = find_system(run.experiment.system).remarks(run, settings);
  for (const std::vector<Text>& more :
       {forecast::remarks_on(run.metrics_under(settings)), settings.kept().all_notes()})
    all.insert(all.end(), more.begin(), more.end());
  if (reads_own_data(settings) && settings.flag(kStoresExcerpt))
    all.push_back(TR("The run file holds an excerpt of your data. Turn store.excerpt off to leave it out."));
  return all;
}

const std::vector<Experiment>& presets() {
  static const std::vector<Experiment> all = [] {
    std::vector<Experiment> parsed;
    for (const PresetFile& file : kPresetFiles) {
      if (!is_study(file.name)) parsed.push_back(load_experiment(file.name));
    }
    std::ranges::sort(parsed, {},
                      [](const Experiment& preset) { return std::tie(preset.system, preset.title); });
    std::ranges::stable_partition(
        parsed, [](const Experiment& preset) { return preset.name.ends_with("/quickstart"); });
    return parsed;
  }();
  return all;
}

const Experiment& find_preset(const std::string& name) {
  return presets()[index_of(name, names_of(presets()), TR("Unknown preset \"%1\"."))];
}

std::vector<const Parameter*> departures_from_preset(const std::string& name, const Settings& settings) {
  const auto preset = std::ranges::find(presets(), name, &Experiment::name);
  if (preset == presets().end() || &preset->settings.schema() != &settings.schema()) return {};
  std::vector<const Parameter*> changed = settings.differences(preset->settings);
  // These ask their question of whichever data they are given.
  const bool any_data = forecast::forecasts(preset->settings) || name.ends_with("/own-images");
  std::erase_if(changed, [&](const Parameter* parameter) {
    return parameter->is_path() || parameter->key.starts_with("store.") ||
           parameter->key.ends_with("checksum") || (any_data && parameter->key.starts_with("data."));
  });
  return changed;
}

Experiment load_experiment(const std::string& preset_or_file) {
  const std::string text = text_of(preset_or_file);
  if (holds_study(text, preset_or_file)) {
    throw InputError(TR("%1 is a study, not a single run.").arg(preset_or_file),
                     TR("Use: reclab study \"%1\"").arg(preset_or_file));
  }
  Experiment experiment = parse_experiment(text, preset_or_file, schema_of);
  place(experiment, preset_or_file);
  return experiment;
}

const std::vector<Study>& study_presets() {
  static const std::vector<Study> all = [] {
    std::vector<Study> parsed;
    for (const PresetFile& file : kPresetFiles) {
      if (is_study(file.name)) parsed.push_back(load_study(file.name));
    }
    return parsed;
  }();
  return all;
}

bool is_study(const std::string& preset_or_file) {
  return holds_study(text_of(preset_or_file), preset_or_file);
}

Study load_study(const std::string& preset_or_file, const std::vector<std::string>& assignments) {
  if (is_study(preset_or_file)) {
    Study study = parse_study(text_of(preset_or_file), preset_or_file);
    place(study.base, preset_or_file);
    for (const std::string& assignment : assignments) assign(study, assignment);
    study.base.settings = find_system(study.base.system).bind(study.base.settings, Binding::ForTraining);
    return study;
  }
  // The baselines and the candidate rates are made to match the settings, so those come first.
  const auto is_for_study = [](const std::string& assignment) { return assignment.starts_with("study."); };
  Experiment experiment = load_experiment(preset_or_file);
  for (const std::string& assignment : assignments) {
    if (!is_for_study(assignment)) experiment.settings.assign(assignment);
  }
  Study study = compare_with_baselines(experiment);
  for (const std::string& assignment : assignments) {
    if (is_for_study(assignment) || assignment.starts_with("store.")) assign(study, assignment);
  }
  return study;
}

}  // namespace reclab
