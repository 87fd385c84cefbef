#pragma once

#include "core/study/results.h"

namespace reclab {

/// Marks and lists all in which a study differs from `first`, the definition under which it first had
/// results.
void mark_amendments(StudyResults& results, const Study& first);

}  // namespace reclab
