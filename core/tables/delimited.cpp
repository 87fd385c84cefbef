#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <optional>
#include <utility>
#include "core/numerics/thread_pool.h"
#include "core/tables/data_table.h"
#include "core/tables/dates.h"
#include "core/tables/outline.h"

namespace reclab {

namespace {

/// A column with more different words is free text, whose words are not kept apart.
constexpr size_t kMostWords = 100'000;

/// The first cell of some sort.
struct Witness {
  int32_t row = 0;
  std::string cell;

  void note(int32_t at, std::string_view words) {
    if (row == 0) *this = {at, std::string(words.substr(0, 40))};
  }
  explicit operator bool() const { return row > 0; }
};

/// One column, as far as it has been read.
struct Gathered {
  std::vector<double> values;  ///< Dates have the day first,
  std::vector<double> month_first;
  std::map<std::string, int, std::less<>> places;  ///< Of the words.
  std::vector<std::string> words;
  Witness unread, no_number, two_readings, only_day_first, only_month_first;
  bool short_years = false;

  double place_of(std::string_view word) {
    if (const auto known = places.find(word); known != places.end()) return known->second;
    if (words.size() == kMostWords) return NAN;
    words.emplace_back(word);
    return places.emplace(word, words.size() - 1).first->second;
  }

  void append(const Gathered& more, int32_t rows_above) {
    const auto first = values.insert(values.end(), more.values.begin(), more.values.end());
    for (auto value = first; !more.words.empty() && value != values.end(); ++value) {
      if (!std::isnan(*value)) *value = place_of(more.words[static_cast<size_t>(*value)]);
    }
    month_first.insert(month_first.end(), more.month_first.begin(), more.month_first.end());
    for (const auto witness : {&Gathered::unread, &Gathered::no_number, &Gathered::two_readings,
                               &Gathered::only_day_first, &Gathered::only_month_first}) {
      if (more.*witness) (this->*witness).note(rows_above + (more.*witness).row, (more.*witness).cell);
    }
    short_years = short_years || more.short_years;
  }
};

/// Whole rows of a text, which one thread reads. It counts its rows from its own start.
class Stretch final : public CellVisitor {
 public:
  Stretch(const Outline& outline, int32_t first_row)
      : columns(outline.columns.size()), outline_(outline), first_row_(first_row), cells_(columns.size()) {
    for (size_t i = 0; i < cells_.size(); ++i) {
      // Only where semicolons part the cells might 1.234 be over a thousand.
      const bool point_is_safe = outline.marks[i] == DecimalMark::Point ||
                                 (outline.marks[i] == DecimalMark::Unknown && outline.delimiter != ';');
      cells_[i].may_be_plain = outline.columns[i].kind == Column::Kind::Numbers && point_is_safe;
    }
  }

  void cell(size_t column, std::string_view words) override {
    if (!words.empty()) filled_ = column + 1;
    if (column >= cells_.size()) return;
    // Nearly every cell is a plain number, which need not be kept as text.
    Cell& held = cells_[column];
    held.is_plain = held.may_be_plain && read_plain_number(words, held.number);
    if (!held.is_plain) held.words = words;
  }

  void end_row(size_t cells, int32_t number) override {
    const size_t filled = std::exchange(filled_, 0);
    if (filled == 0 || number < first_row_) return;
    if (is_remark(filled)) {
      remarks.push_back(number);
      return;
    }
    if (filled > columns.size()) too_long.note(number, std::to_string(filled));
    row_numbers.push_back(number);
    for (size_t i = 0; i < columns.size(); ++i) {
      if (i < cells && cells_[i].is_plain) {
        columns[i].values.push_back(cells_[i].number);
      } else {
        add(i, i < cells ? std::string_view(cells_[i].words) : "", number);
      }
    }
  }

  std::vector<Gathered> columns;
  std::vector<int32_t> row_numbers;
  std::vector<int32_t> remarks;
  Witness too_long;
  Visited visited;

 private:
  struct Cell {
    bool may_be_plain = false;
    bool is_plain = false;
    double number = 0;
    std::string words;
  };

  [[nodiscard]] bool is_remark(size_t filled) const {
    const std::string& first = cells_[0].words;
    if (cells_[0].is_plain || outline_.columns[0].kind == Column::Kind::Words ||
        (!first.starts_with('#') && (filled > 1 || columns.size() == 1)))
      return false;
    return !is_missing(first) && !is_number(first) && !read_date(first);
  }

  void add(size_t index, std::string_view cell, int32_t row) {
    Gathered& column = columns[index];
    const Column::Kind kind = outline_.columns[index].kind;
    std::optional<double> value;
    if (kind == Column::Kind::Numbers) {
      value = read_number(cell, outline_.marks[index]);
    } else if (kind == Column::Kind::Words) {
      if (!is_missing(cell)) value = column.place_of(cell);
      if (value && !column.no_number && !is_number(cell)) column.no_number.note(row, cell);
    } else {
      const std::optional<DateReadings> date = read_date(cell);
      column.month_first.push_back(date ? date->month_first : NAN);
      if (date && date->clock_only == (kind == Column::Kind::Clock)) {
        value = date->day_first;
        column.short_years = column.short_years || date->short_year;
        if (date->day_first != date->month_first)
          (std::isnan(date->day_first)     ? column.only_month_first
           : std::isnan(date->month_first) ? column.only_day_first
                                           : column.two_readings)
              .note(row, cell);
      }
    }
    column.values.push_back(value.value_or(NAN));
    if (!value && !is_missing(cell)) column.unread.note(row, cell);
  }

  const Outline& outline_;
  int32_t first_row_;
  std::vector<Cell> cells_;
  size_t filled_ = 0;
};

/// Pieces of about a megabyte that end with a line, and never inside quotes. The first holds all that is
/// above the data.
std::vector<std::string_view> cut_into_stretches(std::string_view text) {
  constexpr size_t kBytes = 1 << 20;
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    size_t end = std::min(text.find('\n', kBytes), text.size() - 1) + 1;
    const bool quoted = text.substr(0, end).find('"') != std::string_view::npos;
    if (quoted && std::count(text.begin(), text.begin() + end, '"') % 2 != 0) end = text.size();
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end);
  }
  return pieces;
}

void finish(Gathered read, const std::string& file, DateOrder order, Column& column) {
  const auto complain = [&](const Witness& at, const Text& cause) {
    if (at && column.problem.empty())
      column.problem = TR("%1, row %2, column \"%3\": \"%4\" %5")
                           .arg(file)
                           .arg(at.row)
                           .arg(column.name)
                           .arg(at.cell)
                           .arg(cause);
  };
  complain(read.no_number, TR("is not a number."));
  if (column.kind == Column::Kind::Words && column.problem.empty())
    column.problem =
        TR("The column \"%1\" names labels or trials, so it cannot be read as numbers too.").arg(column.name);
  complain(read.unread,
           column.kind != Column::Kind::Numbers ? TR("is not a date or a time like the others.")
           : is_number(read.unread.cell)
               ? TR("leaves open whether a point or a comma marks the decimals. Set data.decimal.")
               : TR("is not a number."));
  if (order == DateOrder::Unknown && !read.only_day_first && !read.only_month_first)
    complain(read.two_readings, TR("may have the day or the month first. Set data.date_order."));
  const bool month_first =
      order == DateOrder::MonthFirst || (order == DateOrder::Unknown && read.only_month_first);
  complain(month_first ? read.only_day_first : read.only_month_first,
           month_first ? TR("is no date with the month first.") : TR("is no date with the day first."));
  column.values =
      std::move(month_first && column.kind == Column::Kind::Dates ? read.month_first : read.values);
  column.words = std::move(read.words);
  if (read.short_years) settle_centuries(column.values);
}

}  // namespace

DataTable read_delimited(std::string_view bytes, const std::string& name, const TableDialect& dialect) {
  if (bytes.starts_with("\xef\xbb\xbf")) bytes.remove_prefix(3);
  if (bytes.substr(0, 4096).find('\0') != std::string_view::npos)
    throw InputError(TR("%1 is not UTF-8 text. Save it as CSV UTF-8.").arg(name));
  const Outline outline(bytes, name, dialect);
  const std::vector<std::string_view> pieces = cut_into_stretches(bytes);
  // Each thread makes its own, so that no two write to one cache line.
  std::vector<std::unique_ptr<Stretch>> stretches(pieces.size());
  std::atomic<int64_t> rows = 0;
  parallel_for(std::ssize(pieces), [&](int64_t i) {
    rows += std::ranges::count(pieces[i], line_end_in(pieces[i]));
    if (rows * std::ssize(outline.columns) > kMostTableCells)
      throw InputError(TR("%1 holds more numbers than the limit of %2.").arg(name).arg(kMostTableCells));
    stretches[i] = std::make_unique<Stretch>(outline, i == 0 ? outline.first_row : 1);
    stretches[i]->visited = visit_cells(pieces[i], outline.delimiter, *stretches[i]);
  });

  DataTable table{.name = name, .columns = outline.columns};
  table.row_numbers.reserve(rows + 1);
  std::vector<int32_t> rows_above{0};
  std::vector<int32_t> remarks;
  for (const auto& held : stretches) {
    const Stretch& stretch = *held;
    const int32_t above = rows_above.back();
    if (stretch.visited.in_quotes)
      throw InputError(TR("%1, row %2: a quotation mark opens a cell and none closes it.")
                           .arg(name)
                           .arg(above + stretch.visited.rows + 1));
    if (stretch.too_long)
      throw InputError(TR("%1, row %2: there are %3 cells, and the table has %4 columns.")
                           .arg(name)
                           .arg(above + stretch.too_long.row)
                           .arg(stretch.too_long.cell)
                           .arg(table.columns.size()));
    for (const int32_t number : stretch.row_numbers) table.row_numbers.push_back(above + number);
    for (const int32_t number : stretch.remarks) remarks.push_back(above + number);
    rows_above.push_back(above + stretch.visited.rows);
  }
  parallel_for(std::ssize(table.columns), [&](int64_t column) {
    Gathered all;
    all.values.reserve(table.rows());
    for (size_t i = 0; i < stretches.size(); ++i)
      all.append(std::exchange(stretches[i]->columns[column], {}), rows_above[i]);
    finish(std::move(all), name, dialect.order, table.columns[column]);
  });
  if (outline.rows_passed_over > 0)
    table.notes.push_back(
        TR("%1: the data begins at row %2. Rows of text above it that were passed over: %3.")
            .arg(name)
            .arg(outline.first_row)
            .arg(outline.rows_passed_over));
  if (std::ranges::none_of(table.columns, &Column::named))
    table.notes.push_back(
        TR("%1 has no header. Its columns go by number, from 1 to %2.").arg(name).arg(table.columns.size()));
  const int64_t blank = table.rows() == 0 ? 0
                                          : table.row_numbers.back() - table.row_numbers.front() + 1 -
                                                std::ssize(table.row_numbers) - std::ssize(remarks);
  if (blank > 0)
    table.notes.push_back(
        TR("%1: blank rows among the data were passed over, and are not gaps: %2.").arg(name).arg(blank));
  if (!remarks.empty())
    table.notes.push_back(TR("%1: rows that hold only a remark were passed over: %2, the first at row %3.")
                              .arg(name)
                              .arg(remarks.size())
                              .arg(remarks.front()));
  return table;
}

}  // namespace reclab
