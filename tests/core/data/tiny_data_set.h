#pragma once

#include <zlib.h>

#include <optional>

#include "core/data/idx_file.h"
#include "core/data/idx_folder.h"
#include "core/data/image.h"
#include "tests/support/scratch_folder.h"

namespace reclab::testing {

inline std::string gzipped(const std::string& bytes) {
  const ScratchFolder scratch;
  gzFile file = gzopen((scratch / "file").c_str(), "wb");
  gzwrite(file, bytes.data(), static_cast<unsigned>(bytes.size()));
  gzclose(file);
  return contents_of(scratch / "file");
}

/// Five training, two validation and three test images. Sample n of the ten has the label n, and its
/// pixel p has the value (n + p) % 256.
struct TinyDataSet {
  TinyDataSet() {
    add_files(0, "train", 0, 7);
    add_files(2, "t10k", 7, 3);
  }

  void put_gzipped(const std::filesystem::path& folder) const {
    for (size_t i = 0; i < contents.size(); ++i)
      put_file(folder / (set.files[i].name + ".gz"), gzipped(contents[i]));
  }

  IdxDataSet set{.source = "tiny",
                 .title = Text::verbatim("Tiny"),
                 .validation_size = 2,
                 .torchvision_folder = "Tiny/raw",
                 .remedy = Text::verbatim("Fetch it again.")};
  IdxContents contents;

 private:
  void add_files(size_t place, const std::string& prefix, char first, char count) {
    std::string images{0, 0, 8, 3, 0, 0, 0, count, 0, 0, 0, kImageSide, 0, 0, 0, kImageSide};
    std::string labels{0, 0, 8, 1, 0, 0, 0, count};
    for (char sample = first; sample < first + count; ++sample) {
      labels += sample;
      for (int pixel = 0; pixel < kImagePixels; ++pixel) images += static_cast<char>(sample + pixel);
    }
    set.files[place] = {prefix + "-images-idx3-ubyte", images.size(), sha256_of(images)};
    set.files[place + 1] = {prefix + "-labels-idx1-ubyte", labels.size(), sha256_of(labels)};
    contents[place] = images;
    contents[place + 1] = labels;
  }
};

/// Sets an environment variable, or unsets it, until the end of the scope.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::optional<std::string>& value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    assign(value);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { assign(before_); }

 private:
  void assign(const std::optional<std::string>& value) const {
    if (value) {
      setenv(name_, value->c_str(), 1);
    } else {
      unsetenv(name_);
    }
  }

  const char* name_;
  std::optional<std::string> before_;
};

}  // namespace reclab::testing
