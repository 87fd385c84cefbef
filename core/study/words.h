#pragma once

#include <algorithm>

#include "core/study/results.h"

// Phrases that a study's verdict, tables and figures share.
namespace reclab {

inline Text number(double value) { return std::isfinite(value) ? TR("%1").arg(value) : TR("undefined"); }

/// "a; b; c", cut short when there are many.
inline Text listed(const std::vector<std::string>& names) {
  constexpr size_t kMost = 8;
  Text list;
  for (size_t i = 0; i < std::min(kMost, names.size()); ++i)
    list = i == 0 ? Text::verbatim(names[i]) : TR("%1; %2").arg(list).arg(names[i]);
  return names.size() > kMost ? TR("%1 and %2 more").arg(list).arg(names.size() - kMost) : list;
}

/// The condition that both sides are in, or nothing where their labels tell them apart.
inline std::string shared_condition(const StudyResults& results, const ComparisonResult& comparison) {
  const size_t condition = results.cells[comparison.candidate.cell].condition;
  return condition == results.cells[comparison.baseline.cell].condition ? results.conditions[condition].name
                                                                        : "";
}

inline Text with_divergences(const Text& words, int count) {
  return count > 0 ? TR("%1 (%2 diverged)").arg(words).arg(count) : words;
}

inline Text marked(const Text& name, bool afterwards) {
  return afterwards ? TR("%1 (afterwards)").arg(name) : name;
}

}  // namespace reclab
