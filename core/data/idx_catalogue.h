#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "core/text/text.h"

// What is known in advance about the data sets that come as IDX files.
namespace reclab {

struct IdxFile {
  std::string name;  ///< As published, without ".gz".
  size_t size = 0;   ///< Like the sum, of the decompressed bytes.
  std::string sha256;
};

struct IdxDataSet {
  std::string source;  ///< Its value of data.source, and the name of its folder.
  Text title;
  /// Training images, training labels, test images, test labels.
  std::array<IdxFile, 4> files;
  int validation_size = 0;           ///< Taken from the end of the training files.
  std::vector<std::string> mirrors;  ///< Base URLs under which each file lies as NAME.gz.
  std::string torchvision_folder;
  std::filesystem::path package_folder;  ///< Where Debian installs it, if Debian does.
  Text remedy;                           ///< How to get a good copy, in whole sentences.
};

const std::vector<IdxDataSet>& idx_catalogue();

/// The entry for a value of data.source. Throws InputError when there is none.
const IdxDataSet& idx_data_set(const std::string& source);

}  // namespace reclab
