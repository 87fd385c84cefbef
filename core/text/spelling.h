#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/text/text.h"

namespace reclab {

/// "`complaint` Did you mean ...?", naming the candidate nearest to what was typed.
Text with_suggestion(const Text& complaint, std::string_view typed,
                     const std::vector<std::string>& candidates);

}  // namespace reclab
