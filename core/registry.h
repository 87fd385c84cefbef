#pragma once

#include <string>
#include <vector>

#include "core/training/system.h"

namespace reclab {

const std::vector<const System*>& systems();
/// Throws InputError, with the nearest name.
const System& find_system(const std::string& name);
const View& find_view(const System& system, const std::string& name);

/// The files under experiments/, compiled in, with each system's quick start first.
const std::vector<Experiment>& presets();
/// A preset by name, or a TOML file by path. Throws InputError.
Experiment load_experiment(const std::string& preset_or_file);

}  // namespace reclab
