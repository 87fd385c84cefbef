#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>
#include "core/tables/data_table.h"

namespace reclab {

/// Brightness from 0 to 1, row-major, top row first.
struct Picture {
  int width = 0;
  int height = 0;
  std::vector<float> pixels;
};

/// The formats that need HDF5 or Qt, which core is built without. The program sets these when it starts. Each
/// throws InputError.
struct Decoders {
  /// The dataset of that name in an HDF5 file, or its only one.
  DataTable (*dataset)(std::string_view bytes, const std::string& name, const std::string& dataset) =
      [](std::string_view, const std::string& name, const std::string&) -> DataTable {
    throw InputError(TR("This build cannot read %1.").arg(name));
  };
  /// A PNG or a JPEG.
  Picture (*picture)(std::string_view bytes,
                     const std::string& name) = [](std::string_view, const std::string& name) -> Picture {
    throw InputError(TR("This build cannot read %1.").arg(name));
  };
};

inline Decoders& decoders() {
  static Decoders installed;
  return installed;
}

}  // namespace reclab
