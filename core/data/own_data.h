#pragma once

// What all kinds of the user's own data have in common.

#include <filesystem>
#include "core/config/settings.h"

namespace reclab {

extern const Parameter kDataChecksum;
extern const Parameter kStoresExcerpt;

/// Whether data.path names the user's own data. Given a path, the drawn data gives way to it.
bool reads_own_data(const Settings& settings);
/// Whether they name a data set that can be downloaded.
bool reads_published_images(const Settings& settings);
/// Throws InputError when data.path is empty, or lacks the user's consent.
std::filesystem::path own_path(const Settings& settings);
/// The last name in data.path.
std::string own_name(const Settings& settings);

/// Records the sum of the files that a run trains on. Throws InputError when `parameter` already holds
/// another.
void pin_checksum(Settings& settings, const Parameter& parameter, const std::string& checksum,
                  const std::string& name);
/// For settings that are to begin a new run on whatever their files now hold.
void unbind(Settings& settings);
/// What was kept of that file no longer stands in for it.
void forget_reading_of(const Parameter& path, Settings& settings);
/// Throws InputError when `output` is one of the files that the settings read.
void require_no_input(const Settings& settings, const std::filesystem::path& output);
/// Whether the files must be read again after an edit of this.
bool concerns_files(const Parameter& parameter);

/// Whether an array of a run, or of what it keeps, shows some of the data itself.
bool reveals_data(const std::string& path);

Text other_data_notice(const Settings& settings);
Text new_data_note(const std::string& name);

}  // namespace reclab
