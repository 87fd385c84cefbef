#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace reclab {

enum class Overwrite { Refuse, Allow };

/// A whole file. Throws InputError when it cannot be read or holds more than `most_bytes`.
std::string read_file(const std::filesystem::path& path, uintmax_t most_bytes);

/// Throws InputError when write_file would refuse `path`. Call it before long work.
void require_writable(const std::filesystem::path& path, Overwrite overwrite);

/// Writes a temporary file, syncs it and renames it, so `path` is always either the old file or the new.
void write_file(const std::filesystem::path& path, std::string_view bytes, Overwrite overwrite);

}  // namespace reclab
