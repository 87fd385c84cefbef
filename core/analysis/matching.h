#pragma once

#include <vector>

namespace reclab {

/// The column for each row of a square table that gives the largest sum, with no column taken twice. It is
/// exact, and its cost doubles with each row.
std::vector<int> best_matching(const std::vector<std::vector<double>>& table);

}  // namespace reclab
