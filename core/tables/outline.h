#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "core/tables/data_table.h"

namespace reclab {

/// The delimiter that stands for any run of spaces and tabs.
constexpr char kSpaces = ' ';

/// Told each cell of a row in turn, and then the row's number, which counts from 1. Blank rows are only
/// counted.
struct CellVisitor {
  virtual ~CellVisitor() = default;
  virtual void cell(size_t column, std::string_view words) = 0;
  virtual void end_row(size_t cells, int32_t number) = 0;
};

struct Visited {
  int32_t rows = 0;
  bool in_quotes = false;  ///< At the end of the text.
};

inline char line_end_in(std::string_view text) {
  return text.find('\n') == std::string_view::npos ? '\r' : '\n';
}

/// The visitor must not throw.
Visited visit_cells(std::string_view text, char delimiter, CellVisitor& visitor);

/// What the head of a text says about the table in it.
struct Outline {
  /// Throws InputError when it finds no table.
  Outline(std::string_view text, const std::string& name, const TableDialect& dialect);

  char delimiter = ',';
  int32_t first_row = 1;         ///< Of data.
  int32_t rows_passed_over = 0;  ///< Above that, and neither blank nor the header.
  std::vector<Column> columns;   ///< Without values.
  std::vector<DecimalMark> marks;
};

}  // namespace reclab
