#pragma once

#include <filesystem>

#include "core/study/results.h"

// A study's folder: its definition, and a run file for each run. docs/studies.md describes it.
namespace reclab {

/// Whether `folder` holds a study's definition.
bool is_study_folder(const std::filesystem::path& folder);

/// Reads the definition and the results of every run that is done. It changes nothing, and works while the
/// study runs elsewhere. Throws InputError.
StudyResults open_study(const std::filesystem::path& folder);

}  // namespace reclab
