#pragma once

#include <string>
#include <vector>

#include "core/study/study.h"
#include "core/training/system.h"

namespace reclab {

const std::vector<const System*>& systems();
/// Throws InputError, with the nearest name.
const System& find_system(const std::string& name);
/// The system's own, and then those of the modes, which any run has.
std::vector<const View*> views_of(const System& system);
bool is_mode_view(const View& view);
const View& find_view(const System& system, const std::string& name);

inline DataDescription describe_data(const Run& run, const Settings& settings) {
  return find_system(run.experiment.system).describe_data(settings);
}

/// All that the user should know about a run under some settings.
std::vector<Text> remarks_on(const Run& run, const Settings& settings);

/// The runs under experiments/, compiled in, with each system's quick start first.
const std::vector<Experiment>& presets();
/// Throws InputError, with the nearest name.
const Experiment& find_preset(const std::string& name);
/// Where `settings` ask another question than the preset called `name`, whose title and checks they still
/// carry.
std::vector<const Parameter*> departures_from_preset(const std::string& name, const Settings& settings);
/// A preset by name, or a TOML file by path. Throws InputError, also for a study.
Experiment load_experiment(const std::string& preset_or_file);

/// The studies under experiments/.
const std::vector<Study>& study_presets();
/// Whether a preset or a TOML file is a study, and not a run. Throws InputError when it is neither.
bool is_study(const std::string& preset_or_file);
/// A study by name or path, with `assignments` applied. A run becomes its comparison with its baselines.
/// Throws InputError.
Study load_study(const std::string& preset_or_file, const std::vector<std::string>& assignments = {});

}  // namespace reclab
