#pragma once

#include <filesystem>

#include "core/study/study.h"

namespace reclab {

/// Where runs are kept when the user names no place: reclab/runs in their data folder.
std::filesystem::path run_folder();

/// Where studies are kept when the user names no place: beside the run folder.
std::filesystem::path studies_folder();

/// Where the library looks for the user's own presets: beside the run folder.
inline std::filesystem::path presets_folder() { return run_folder().parent_path() / "presets"; }
/// The paths that the user has let the lab read.
inline std::filesystem::path consent_record() { return run_folder().parent_path() / "read-paths"; }
/// The same study gets the same folder, and so goes on where it was.
inline std::filesystem::path default_study_folder(const Study& study) {
  return studies_folder() / study_folder_name(study);
}

/// "photonic-clean": the start of a file name for a run or one of its figures.
std::string file_stem(const Run& run);

/// A name in the run folder that no file has. It creates the folder.
std::filesystem::path fresh_run_path(const Run& run);

/// Whether a name given to open is a run file or a folder of them, and not a preset or a TOML file.
bool is_run_or_folder(const std::filesystem::path& name);

}  // namespace reclab
