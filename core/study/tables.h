#pragma once

#include "core/study/results.h"

// A study's results in words and tables. Files are in English, with a point as the decimal mark.
namespace reclab {

/// Cells that are ready to show.
struct Table {
  std::vector<Text> header;
  std::vector<std::vector<Text>> rows;
};

struct StudyTable {
  std::string name;
  Text title;
  Table (*make)(const StudyResults&) = nullptr;
};

/// "arms" (a row for each of StudyResults::cells), "comparisons" and "checks".
const std::vector<StudyTable>& study_tables();

/// The bytes of one table, in the format that `path` ends in: .md, .tex, .txt or .csv. Throws InputError for
/// others.
std::string export_table(const Table& table, const std::filesystem::path& path);

/// The bytes of the whole study. A .csv is one long table of arm, seed, condition, metric and value; a .json
/// is what `reclab study --json` prints; .md, .tex and .txt hold the verdict, the caveats and every table.
/// Throws InputError for other endings.
std::string export_results(const StudyResults& results, const std::filesystem::path& path);

}  // namespace reclab
