#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace reclab {

/// This process's sole right to write one file, for as long as any copy lives. It is a lock on a hidden file
/// beside that one, which only a crash leaves behind.
using Claim = std::shared_ptr<const void>;

constexpr const char* kClaimEnding = ".reclab-lock";

/// Throws InputError when another process holds it, or when the folder cannot be written.
Claim claim_file(const std::filesystem::path& path);

/// The files in `folder` whose writer died while it held their claim. Claiming one takes it off this list.
std::vector<std::filesystem::path> abandoned_in(const std::filesystem::path& folder);

}  // namespace reclab
