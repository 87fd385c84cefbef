#include "core/study/markup.h"

#include <fmt/format.h>

#include <algorithm>

namespace reclab {
namespace {

std::string one_line(const Text& text) {
  std::string words = text.english();
  std::ranges::replace_if(words, [](unsigned char letter) { return letter < ' '; }, ' ');
  return words;
}

std::string markdown(const Text& text) {
  std::string escaped;
  for (const char letter : one_line(text)) {
    if (std::string_view("\\`*_[]<>|#&~$").find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string latex(const Text& text) {
  // A bracket or a star that begins a row would be read as part of the \\ before it.
  static const std::map<std::string_view, std::string_view> spellings{{"\\", "\\textbackslash{}"},
                                                                      {"~", "\\textasciitilde{}"},
                                                                      {"^", "\\textasciicircum{}"},
                                                                      {"<", "\\textless{}"},
                                                                      {">", "\\textgreater{}"},
                                                                      {"|", "\\textbar{}"},
                                                                      {"&", "\\&"},
                                                                      {"%", "\\%"},
                                                                      {"$", "\\$"},
                                                                      {"#", "\\#"},
                                                                      {"_", "\\_"},
                                                                      {"{", "\\{"},
                                                                      {"}", "\\}"},
                                                                      {"[", "{[}"},
                                                                      {"*", "{*}"},
                                                                      {"−", "$-$"},
                                                                      {"≥", "$\\geq$"},
                                                                      {"≤", "$\\leq$"},
                                                                      {"≈", "$\\approx$"},
                                                                      {"α", "$\\alpha$"},
                                                                      {"λ", "$\\lambda$"},
                                                                      {"μ", "$\\mu$"},
                                                                      {"σ", "$\\sigma$"},
                                                                      {"ω", "$\\omega$"}};
  const std::string words = one_line(text);
  std::string escaped;
  for (std::string_view rest = words; !rest.empty();) {
    const auto special =
        std::ranges::find_if(spellings, [&](const auto& entry) { return rest.starts_with(entry.first); });
    escaped += special == spellings.end() ? rest.substr(0, 1) : special->second;
    rest.remove_prefix(special == spellings.end() ? 1 : special->first.size());
  }
  return escaped;
}

std::string joined(const std::vector<Text>& row, std::string (*spell)(const Text&),
                   std::string_view between) {
  std::vector<std::string> cells(row.size());
  std::ranges::transform(row, cells.begin(), spell);
  return fmt::format("{}", fmt::join(cells, between));
}

std::string markdown_table(const Table& table) {
  std::string lines = fmt::format("| {} |\n|", joined(table.header, markdown, " | "));
  for (size_t i = 0; i < table.header.size(); ++i) lines += "---|";
  for (const auto& row : table.rows) lines += fmt::format("\n| {} |", joined(row, markdown, " | "));
  return lines + "\n\n";
}

std::string latex_table(const Table& table) {
  std::string lines = fmt::format("\\begin{{tabular}}{{{}}}\n\\hline\n{} \\\\\n\\hline\n",
                                  std::string(table.header.size(), 'l'), joined(table.header, latex, " & "));
  for (const auto& row : table.rows) lines += joined(row, latex, " & ") + " \\\\\n";
  return lines + "\\hline\n\\end{tabular}\n\n";
}

std::string plain_table(const Table& table) {
  std::vector<std::vector<Text>> rows = table.rows;
  rows.insert(rows.begin(), table.header);
  std::vector<int64_t> widths(table.header.size());
  const auto begins_letter = [](unsigned char unit) { return (unit & 0xC0U) != 0x80U; };
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], std::ranges::count_if(one_line(row[i]), begins_letter));
  }
  std::string lines;
  for (const auto& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) lines += fmt::format("  {:<{}}", one_line(row[i]), widths[i]);
    lines.erase(lines.find_last_not_of(' ') + 1) += '\n';
  }
  return lines + "\n";
}

}  // namespace

const Markup kMarkdown{
    [](const Text& text, int level) { return std::string(level, '#') + " " + markdown(text) + "\n\n"; },
    [](const Text& text) { return markdown(text) + "\n\n"; }, markdown_table};

const Markup kLatex{[](const Text& text, int level) {
                      return fmt::format("\\{}section*{{{}}}\n\n", level > 1 ? "sub" : "", latex(text));
                    },
                    [](const Text& text) { return latex(text) + "\n\n"; }, latex_table};

const Markup kPlainText{[](const Text& text, int /*level*/) { return one_line(text) + "\n"; },
                        [](const Text& text) { return one_line(text) + "\n\n"; }, plain_table};

}  // namespace reclab
