#pragma once

#include "core/config/settings.h"
#include "core/tables/data_table.h"

namespace reclab::forecast {

/// What the settings say about how their table is written.
TableDialect dialect_of(const Settings& settings);

constexpr size_t kMostLabels = 12;

/// Which columns of a table do what: those that the settings name, and otherwise those that look the part.
struct Roles {
  /// `table` must outlive it. Throws InputError for a column that is missing or cannot be read.
  Roles(const DataTable& table, const Settings& settings);

  /// Names them all, so that nothing is left to guess on other data.
  void write_to(Settings& settings) const;

  std::vector<const Column*> time;  ///< None, one, or the parts of a date.
  std::vector<const Column*> inputs;
  std::vector<const Column*> targets;
  const Column* label = nullptr;
  const Column* trial = nullptr;
  std::vector<std::string> unreadable;  ///< Where all columns were asked for, those that have no role.
};

struct Times {
  std::vector<double> values;  ///< For each row. NaN where it is missing.
  bool dated = false;          ///< They are seconds since 1970.
  std::string name;
};

/// Without a column of times, they count the rows.
Times times_of(const DataTable& table, const Roles& roles);

}  // namespace reclab::forecast
