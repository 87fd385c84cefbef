#pragma once

#include <algorithm>

#include "core/text/spelling.h"

namespace reclab {

template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

/// Where `name` is among `names`. Otherwise throws InputError: `complaint` with the name as its last
/// argument, and the nearest name.
inline size_t index_of(const std::string& name, const std::vector<std::string>& names,
                       const Text& complaint) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError(with_suggestion(complaint.arg(name), name, names));
  return found - names.begin();
}

}  // namespace reclab
