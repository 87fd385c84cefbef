#pragma once

#include <chrono>
#include <filesystem>
#include <string_view>

#include "core/files/files.h"
#include "core/registry.h"

// The run file, as docs/run_file.md describes it. Safe to call from any thread.
namespace reclab {

constexpr int kRunFormatVersion = 1;

/// How often a run that is training is saved. With the time that a save takes, a crash costs under ten
/// seconds.
constexpr std::chrono::milliseconds kAutosaveInterval = std::chrono::seconds(9);

/// Afterwards `path` is either as it was or the whole run. Throws InputError when another process has claimed
/// it.
void save_run(const Run& run, const std::filesystem::path& path, Overwrite overwrite,
              SystemLookup lookup = find_system);

/// Throws InputError, naming the file and the cause, for anything but a whole run file. The paths in it then
/// need the user's consent.
Run load_run(const std::filesystem::path& path, SystemLookup lookup = find_system);
/// The same for a file that is already in memory, which messages call `name`.
Run load_run_image(std::string_view bytes, const std::string& name, SystemLookup lookup = find_system);

/// Much quicker than load_run, because it leaves out the weights, the training curves
/// and the frames.
Run load_run_summary(const std::filesystem::path& path);

/// Changes nothing else in the file, not even what other programs have added.
void label_run_file(const std::filesystem::path& path, const std::string& name, const std::string& notes);

/// Whether it is a sound HDF5 file that does not claim to be a run.
bool is_foreign_hdf5(const std::filesystem::path& path);

/// Such as "1.10.8".
std::string hdf5_version();

}  // namespace reclab
