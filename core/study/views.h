#pragma once

#include "core/study/results.h"

namespace reclab {

/// A named figure of a study. Each point's link is the path of a run file; a mean links to its median run.
struct StudyView {
  std::string name;
  Text title;
  /// Draws the runs that are done, in one condition or in all. Throws InputError when this study has no such
  /// figure: no axes for "sweep", no candidates for "tuning", no comparisons for "differences".
  Figure (*draw)(const StudyResults&, std::optional<size_t> condition) = nullptr;
};

/// "differences", "values", "curves", "sweep" and "tuning".
const std::vector<StudyView>& study_views();

}  // namespace reclab
