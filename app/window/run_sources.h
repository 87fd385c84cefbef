#pragma once

#include "core/study/results.h"
#include "core/training/run.h"

namespace reclab {

/// The trained quick start that is compiled into the program.
Run example_run();

/// The run in a file, or an untrained one for a preset or a TOML file. Throws InputError.
Run run_named(const std::string& name);

/// Whether it is a study's preset, TOML file or folder. Throws InputError for an unknown preset.
bool names_study(const std::string& name);

/// With the results that its folder already holds. Throws InputError.
StudyResults study_named(const std::string& name);
StudyResults study_in_default_folder(const Study& study);

}  // namespace reclab
