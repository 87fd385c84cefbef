#pragma once

#include "core/study/study.h"

namespace reclab {

/// Whether the text has a [study] table. Throws InputError when it is not TOML.
bool holds_study(std::string_view toml_text, const std::string& origin);

/// Throws InputError naming `origin` and the line. How the parts fit together is left to plan_study.
Study parse_study(std::string_view toml_text, const std::string& origin);

/// With every shared setting, so that it needs no preset; parse_study reads it back exactly.
std::string to_toml(const Study& study);

}  // namespace reclab
