#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "core/numerics/array.h"
#include "core/store/hdf5_library.h"

namespace reclab::hdf5 {

/// Of a file, and also of all its datasets together once they are unpacked.
constexpr int64_t kMostBytes = int64_t{1} << 31;

/// Reads an HDF5 file that is in memory and may come from anyone. Paths begin with "/". Throws InputError
/// for what it will not read, with a cause that does not name the file, and Failure for a damaged file.
class Reader {
 public:
  /// What becomes of soft and external links, which are never followed.
  enum class Links { Refuse, PassOver };

  explicit Reader(std::string_view bytes);

  /// Visits every link and dataset, reads no data, and refuses what would reach outside the file or exceeds
  /// a limit. Until then, only "/" can be read. What lies in `skipped` is not visited, and cannot be read.
  void survey(std::set<std::string> skipped = {}, Links links = Links::Refuse);

  [[nodiscard]] bool has(const std::string& path) const { return objects_.contains(path); }
  /// The paths, relative to `group`, of all datasets at any depth below it.
  [[nodiscard]] std::vector<std::string> datasets_below(const std::string& group) const;

  [[nodiscard]] std::vector<std::string> attribute_names(const std::string& path) const;
  /// For int64_t, uint64_t and double.
  template <class Number>
  [[nodiscard]] Number number_attribute(const std::string& path, const std::string& name) const;
  [[nodiscard]] std::string text_attribute(const std::string& path, const std::string& name) const;

  [[nodiscard]] Shape shape(const std::string& path) const;
  [[nodiscard]] std::string text(const std::string& path) const;
  [[nodiscard]] std::vector<Row> rows(const std::string& path) const;
  [[nodiscard]] bool holds_text(const std::string& path) const;
  [[nodiscard]] bool holds_numbers(const std::string& path) const;
  /// Whole or real ones of any size.
  [[nodiscard]] std::vector<double> numbers(const std::string& path, const std::string& field = {}) const;
  /// Those of a compound dataset that are numbers.
  [[nodiscard]] std::vector<std::string> fields(const std::string& path) const;
  /// The axes and the unit are blank where the file gives none.
  [[nodiscard]] Array array(const std::string& path) const;

 private:
  void survey_group(hid_t group, const std::string& path, int depth);
  /// A dataset that has no checksum passes.
  void require_checksum(const std::string& path, uint64_t found) const;
  [[nodiscard]] hid_t object(const std::string& path) const;
  [[nodiscard]] hid_t dataset(const std::string& path) const;

  Lock lock_;
  Handle file_;
  std::map<std::string, Handle> objects_;
  std::set<std::string> skipped_;
  Links links_ = Links::Refuse;
  double unpacked_bytes_ = 0;
};

}  // namespace reclab::hdf5
