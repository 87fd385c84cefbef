#pragma once

#include <filesystem>

namespace reclab {

/// What a path that the user has dropped or opened holds.
enum class Dropped {
  Work,  ///< A run, a study, a preset or a folder of runs.
  Figure,
  Series,
  Images,
  Picture,
  Response,
};

/// It reads the start of a file, so it is not for the GUI thread.
Dropped kind_of(const std::filesystem::path& path);

}  // namespace reclab
