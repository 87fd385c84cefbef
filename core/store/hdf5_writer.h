#pragma once

#include <string>
#include <variant>
#include <vector>

#include "core/numerics/array.h"
#include "core/store/hdf5_library.h"

namespace reclab::hdf5 {

using Attributes = std::map<std::string, std::variant<int64_t, uint64_t, double, std::string>>;

/// Builds an HDF5 file in memory. The groups above a path are made as they are needed.
class Writer {
 public:
  /// It begins with the bytes of a file, or empty.
  explicit Writer(std::string bytes = {});

  void add_group(const std::string& path);
  void add_attributes(const std::string& path, const Attributes& attributes);
  void add_text(const std::string& path, const std::string& text);
  void add_rows(const std::string& path, const std::vector<Row>& rows);
  /// With the attributes `axes` and `unit`.
  void add_array(const std::string& path, const Array& array);

  /// Closes the file and gives its bytes.
  [[nodiscard]] std::string finish() &&;

 private:
  template <class Element>
  Handle add_dataset(const std::string& path, const Shape& shape, const Element* values);

  Lock lock_;
  std::string bytes_;
  Handle file_;
  Handle link_creation_;
};

}  // namespace reclab::hdf5
