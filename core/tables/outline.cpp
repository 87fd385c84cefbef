#include "core/tables/outline.h"
#include <csv.h>
#include <algorithm>
#include <map>
#include <utility>
#include "core/tables/dates.h"

namespace reclab {

namespace {

constexpr size_t kHeadBytes = 1 << 16;

struct Row {
  std::vector<std::string> cells;
  int32_t number = 0;

  [[nodiscard]] std::string_view at(size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
};

bool is_value(std::string_view cell) { return is_number(cell) || read_date(cell); }

/// The head of a text, cut at one delimiter.
struct Head final : CellVisitor {
  Head(std::string_view text, char at) : delimiter(at) {
    visit_cells(text, delimiter, *this);
    rows.pop_back();
    std::map<size_t, int> rows_by_width;
    for (const Row& row : rows) {
      const auto values = std::ranges::count_if(row.cells, is_value);
      if (values == 0) continue;
      share_of_values += static_cast<double>(values) / static_cast<double>(row.cells.size());
      if (++rows_by_width[row.cells.size()] <= even_rows) continue;
      width = row.cells.size();
      even_rows = rows_by_width[width];
    }
  }

  void cell(size_t /*column*/, std::string_view words) override { rows.back().cells.emplace_back(words); }
  void end_row(size_t /*cells*/, int32_t number) override {
    rows.back().number = number;
    if (std::ranges::all_of(rows.back().cells, &std::string::empty)) rows.pop_back();
    rows.emplace_back();
  }

  char delimiter;
  std::vector<Row> rows{1};
  size_t width = 0;   ///< The commonest among the rows that hold a value,
  int even_rows = 0;  ///< and how many have it.
  double share_of_values = 0;
};

Head best_head(std::string_view text, DecimalMark mark) {
  if (text.size() > kHeadBytes) text = text.substr(0, text.find_first_of("\r\n", kHeadBytes));
  const Head whole_lines(text, '\x1f');
  Head best = whole_lines;
  for (const char delimiter : {'\t', ';', '|', ',', kSpaces}) {
    const Head head(text, delimiter);
    if (head.width < 2) continue;
    // Under a lone name, 1,5 is one number. So is 1,05 anywhere.
    const auto first = std::ranges::find_if(
        head.rows, [](const Row& row) { return std::ranges::any_of(row.cells, is_value); });
    const bool under_one_name = first != head.rows.begin() && first[-1].cells.size() == 1;
    const bool has_fraction =
        delimiter == ',' && (mark == DecimalMark::Comma || std::ranges::any_of(head.rows, [](const Row& row) {
                               return row.at(1).size() > 1 && row.at(1)[0] == '0';
                             }));
    if ((under_one_name || has_fraction) && head.width == 2 && whole_lines.even_rows >= head.even_rows)
      continue;
    // A decimal comma cuts a row as evenly as the true delimiter, but leaves parts that are no values.
    const auto merit = [](const Head& one) { return one.even_rows + one.share_of_values / 4; };
    if (best.width < 2 ? 2 * head.even_rows > best.even_rows : merit(head) > merit(best) + 1e-9) best = head;
  }
  return best;
}

Column::Kind kind_in(std::span<const Row> rows, size_t column, size_t width) {
  int numbers = 0;
  int dates = 0;
  int clocks = 0;
  int others = 0;
  for (const Row& row : rows) {
    const bool is_remark = width > 1 && std::all_of(row.cells.begin() + 1, row.cells.end(),
                                                    [](const std::string& cell) { return cell.empty(); });
    if (is_missing(row.at(column)) || (is_remark && !is_value(row.at(column)))) continue;
    const bool number = is_number(row.at(column));
    const auto date = number ? std::nullopt : read_date(row.at(column));
    ++(number ? numbers : !date ? others : date->clock_only ? clocks : dates);
  }
  // A few slips in a column of values are to be reported, and do not make it one of words.
  if (4 * others > numbers + dates + clocks) return Column::Kind::Words;
  return dates > std::max(numbers, clocks) ? Column::Kind::Dates
         : clocks > numbers                ? Column::Kind::Clock
                                           : Column::Kind::Numbers;
}

DecimalMark mark_in(std::span<const Row> rows, size_t column) {
  int lean = 0;
  for (const Row& row : rows) {
    const DecimalMark mark = mark_shown_by(row.at(column));
    lean += mark == DecimalMark::Point ? 1 : mark == DecimalMark::Comma ? -1 : 0;
  }
  return lean > 0 ? DecimalMark::Point : lean < 0 ? DecimalMark::Comma : DecimalMark::Unknown;
}

bool holds_units(const Row& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return cell.size() <= 4 || cell.front() == '(' || cell.front() == '[';
  });
}

/// pandas heads unnamed columns 0, 1, 2, which over fractions is no row of data.
bool numbers_the_columns(const Row& row, const Row& next) {
  for (size_t i = 0; i < row.cells.size(); ++i) {
    if (row.cells[i] != std::to_string(i) || next.at(i).find('.') == std::string_view::npos) return false;
  }
  return true;
}

/// Where the data begins among the rows, and which of those above it names the columns.
struct Top {
  Top(const std::vector<Row>& rows, const std::vector<Column>& columns) {
    const auto count = [&](const Row& row, bool values) {
      int cells = 0;
      for (size_t i = 0; i < columns.size(); ++i)
        cells += static_cast<int>(columns[i].kind != Column::Kind::Words && !is_missing(row.at(i)) &&
                                  is_value(row.at(i)) == values);
      return cells;
    };
    // A row of labels may leave the first column unnamed, and a delimiter may end each line.
    const auto is_full = [&](const Row& row) {
      const auto names =
          std::ranges::count_if(row.cells, [](const std::string& cell) { return !cell.empty(); });
      return names >= std::min<ptrdiff_t>(2, std::ssize(columns)) ||
             (row.cells.size() == 2 && row.cells[0].empty());
    };
    const auto is_header = [&](const Row& row) {
      return is_full(row) && count(row, true) == 0 && count(row, false) > 0;
    };
    const auto clean = std::ranges::find_if(
        rows, [&](const Row& row) { return count(row, true) > 0 && count(row, false) == 0 && is_full(row); });
    const auto found = std::find_if(std::reverse_iterator(clean), rows.rend(), is_header);
    data = clean - rows.begin();
    if (found != rows.rend()) {
      data = rows.rend() - found;
      const bool under_names = found + 1 != rows.rend() && is_header(found[1]) &&
                               found[1].number + 1 == found->number && holds_units(*found) &&
                               found[1].cells.size() == found->cells.size() &&
                               std::ranges::none_of(found[1].cells, &std::string::empty);
      header = &found[under_names ? 1 : 0];
    } else if (data > 0 && is_full(rows[data - 1]) && !is_value(rows[data - 1].at(0))) {
      header = &rows[data - 1];
    } else if (data + 1 < std::ssize(rows) && numbers_the_columns(rows[data], rows[data + 1])) {
      header = &rows[data++];
    }
  }

  ptrdiff_t data = 0;
  const Row* header = nullptr;
};

void name_columns(std::vector<std::string> names, std::vector<Column>& columns) {
  if (!names.empty() && names.front().starts_with('#')) {
    names.front() = std::string(stripped(std::string_view(names.front()).substr(1)));
    if (names.front().empty() && names.size() > columns.size()) names.erase(names.begin());
  }
  names.resize(columns.size());
  for (size_t i = 0; i < columns.size(); ++i) {
    Column& column = columns[i];
    column.named = !names[i].empty();
    column.name = column.named ? names[i] : "column " + std::to_string(i + 1);
    for (char& letter : column.name)
      letter = letter == ',' ? ';' : static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    const auto same = [&](const Column& earlier) { return earlier.name == column.name; };
    if (std::ranges::any_of(std::span(columns).first(i), same))
      column.name += " (column " + std::to_string(i + 1) + ")";
  }
}

}  // namespace

Visited visit_cells(std::string_view text, char delimiter, CellVisitor& visitor) {
  struct Walk {
    CellVisitor& visitor;
    bool skips_blanks;
    char line_end;
    size_t column = 0;
    int32_t rows = 0;
  } walk{visitor, delimiter == kSpaces, line_end_in(text)};
  const auto on_cell = [](void* letters, size_t size, void* state) {
    Walk& at = *static_cast<Walk*>(state);
    if (size > 0 || !at.skips_blanks)
      at.visitor.cell(at.column++, stripped({static_cast<const char*>(letters), size}));
  };
  const auto on_row = [](int ending, void* state) {
    Walk& at = *static_cast<Walk*>(state);
    if (at.column > 0) at.visitor.end_row(std::exchange(at.column, 0), at.rows + 1);
    at.rows += static_cast<int>(ending == at.line_end);
  };
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, delimiter);
  // The default of 128 would make a long cell cost the square of its length.
  csv_set_blk_size(&parser, 1 << 20);
  csv_parse(&parser, text.data(), text.size(), on_cell, on_row, &walk);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool in_quotes = csv_fini(&parser, on_cell, on_row, &walk) != 0;
  csv_free(&parser);
  return {walk.rows, in_quotes};
}

Outline::Outline(std::string_view text, const std::string& name, const TableDialect& dialect) {
  const Head head = best_head(text, dialect.mark);
  if (head.width == 0) throw InputError(TR("%1 holds no table of numbers.").arg(name));
  if (head.width > kMostTableColumns)
    throw InputError(TR("%1 has %2 columns; the limit is %3. Each row must be one time.")
                         .arg(name)
                         .arg(head.width)
                         .arg(kMostTableColumns));
  delimiter = head.delimiter;
  columns.resize(head.width);
  const auto find_kinds = [&](size_t from) {
    for (size_t i = 0; i < columns.size(); ++i)
      columns[i].kind = kind_in(std::span(head.rows).subspan(from), i, head.width);
  };
  find_kinds(head.rows.size() / 2);
  const Top top(head.rows, columns);
  if (top.data == std::ssize(head.rows)) throw InputError(TR("%1 holds no table of numbers.").arg(name));
  first_row = head.rows[top.data].number;
  rows_passed_over = static_cast<int32_t>(top.data) - (top.header != nullptr ? 1 : 0);

  std::vector<std::string> names = top.header != nullptr ? top.header->cells : std::vector<std::string>();
  for (const std::string& one : names) {
    if (!is_utf8(one))
      throw InputError(TR("%1, row %2: the names are not UTF-8 text. Save the file as CSV UTF-8.")
                           .arg(name)
                           .arg(top.header->number));
  }
  // R writes no cell above its row names.
  const bool ends_blank = std::ranges::all_of(std::span(head.rows).subspan(top.data),
                                              [&](const Row& row) { return row.at(head.width - 1).empty(); });
  if (!names.empty() && names.size() + 1 == columns.size() && !ends_blank) names.insert(names.begin(), "");
  if (delimiter != kSpaces && names.size() <= kMostTableColumns)
    columns.resize(std::max(columns.size(), names.size()));
  name_columns(names, columns);
  find_kinds(top.data);

  DecimalMark of_others = DecimalMark::Unknown;
  for (size_t i = 0; i < columns.size(); ++i) {
    const auto is_named = [&](const std::string& typed) {
      return same_name(typed, columns[i].name) || typed == std::to_string(i + 1);
    };
    if (std::ranges::any_of(dialect.as_words, is_named)) columns[i].kind = Column::Kind::Words;
    marks.push_back(dialect.mark != DecimalMark::Unknown
                        ? dialect.mark
                        : mark_in(std::span(head.rows).subspan(top.data), i));
    if (of_others == DecimalMark::Unknown && columns[i].kind == Column::Kind::Numbers) of_others = marks[i];
  }
  std::ranges::replace(marks, DecimalMark::Unknown, of_others);
}

}  // namespace reclab
