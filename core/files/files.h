#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace reclab {

enum class Overwrite { Refuse, Allow };

/// A whole file. Throws InputError when it cannot be read or holds more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, uintmax_t most_bytes);

/// The files in a folder that have one of these endings, or any if none is given, and its subfolders, with
/// "2" before "16". Hidden ones are left out. Throws InputError when it cannot be listed.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            const std::vector<std::string>& endings);
std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder);

/// Tells whether some files have changed, without reading them.
struct Stamp {
  std::string names_and_times;
  uintmax_t bytes = 0;

  bool operator==(const Stamp&) const = default;
};
Stamp stamp_of(const std::vector<std::filesystem::path>& files);

/// Throws InputError when write_file would refuse `path`. Call it before long work.
void require_writable(const std::filesystem::path& path, Overwrite overwrite);

/// Writes a temporary file, syncs it and renames it, so `path` is always either the old file or the new.
void write_file(const std::filesystem::path& path, std::string_view bytes, Overwrite overwrite);

}  // namespace reclab
