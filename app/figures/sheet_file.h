#pragma once

// A sheet as a small TOML file, which docs/figures.md describes.

#include "app/figures/sheet.h"

namespace reclab {

/// Whether a file is TOML with [[panels]].
bool is_sheet_file(const std::filesystem::path& path);

/// Loads the runs and studies that it names, from its own folder on. Throws InputError, with the line.
Sheet load_sheet(const std::filesystem::path& path);

/// A source that no file holds is first saved beside it.
void save_sheet(const Sheet& sheet, const std::filesystem::path& path);

/// A frozen run's scene under some assignments, of which those to modes.* may be the analysis's. Throws
/// InputError.
Scene scene_under(const std::shared_ptr<const Run>& run, const std::vector<std::string>& assignments,
                  bool of_modes);

}  // namespace reclab
