#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>
#include "core/tables/cells.h"
#include "core/text/text.h"

namespace reclab {

constexpr uintmax_t kMostTableBytes = 512'000'000;
constexpr int64_t kMostTableCells = 100'000'000;
constexpr size_t kMostTableColumns = 1024;

struct Column {
  enum class Kind { Numbers, Dates, Clock, Words };

  std::string name;  ///< "column 2" where the file gives none. Its commas have become semicolons.
  bool named = true;
  Kind kind = Kind::Numbers;
  std::vector<double> values;  ///< NaN where it is missing; seconds for dates; a place in `words` for words.
  std::vector<std::string> words;  ///< In the order in which they first appear.
  /// Why it cannot be read as numbers or dates, with the row. That matters only to those who use it.
  Text problem;
};

/// In the order of data.date_order's choices.
enum class DateOrder { Unknown, DayFirst, MonthFirst };

/// What the user has said about how a table is written.
struct TableDialect {
  DecimalMark mark = DecimalMark::Unknown;
  DateOrder order = DateOrder::Unknown;
  std::string dataset;  ///< In an HDF5 file.
  std::vector<std::string>
      as_words;  ///< The names of columns whose cells are only names, even if they look like numbers.

  bool operator==(const TableDialect&) const = default;
};

/// The columns of a user's file, or of a folder of such files.
struct DataTable {
  /// Consecutive rows from one file of a folder, or from one trial of a dataset.
  struct Part {
    std::string name;
    size_t end = 0;
  };

  std::string name;
  std::string checksum;  ///< The SHA-256 of the file, or of its files' names and sums.
  std::vector<Column> columns;
  std::vector<int32_t> row_numbers;  ///< As a spreadsheet counts them.
  std::vector<Part> parts;           ///< Empty for a plain table.
  std::vector<Text> notes;           ///< What was passed over.

  [[nodiscard]] size_t rows() const { return row_numbers.size(); }
  /// "co2.csv, row 8".
  [[nodiscard]] Text place_of(size_t row) const;
  /// By its name in any letter case, or else by its number from 1. Null when there is none.
  [[nodiscard]] const Column* find(std::string_view typed) const;
  /// Throws InputError, with the nearest name.
  [[nodiscard]] const Column& column(const std::string& typed) const;
};

/// Whether two spellings name the same column.
bool same_name(std::string_view a, std::string_view b);

/// Text with cells between commas, semicolons, tabs, bars or spaces. Throws InputError, with the place.
DataTable read_delimited(std::string_view bytes, const std::string& name, const TableDialect& dialect);

/// A text file, an HDF5 file, or a folder of either. The last few are remembered while their files stay the
/// same.
std::shared_ptr<const DataTable> read_table(const std::filesystem::path& path, const TableDialect& dialect);

}  // namespace reclab
