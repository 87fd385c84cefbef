#include "core/analysis/matching.h"

#include <bit>
#include <cstddef>

namespace reclab {

std::vector<int> best_matching(const std::vector<std::vector<double>>& table) {
  // For each set of columns: the best sum of as many first rows, and the column that the last of them takes.
  const auto size = static_cast<int>(table.size());
  std::vector<double> best(size_t{1} << size);
  std::vector<int> last(best.size(), -1);
  for (unsigned set = 1; set < best.size(); ++set) {
    for (int column = size - 1; column >= 0; --column) {
      if ((set >> column & 1) == 0) continue;
      const double sum = best[set ^ 1U << column] + table[std::popcount(set) - 1][column];
      if (last[set] >= 0 && sum <= best[set]) continue;
      best[set] = sum;
      last[set] = column;
    }
  }
  std::vector<int> columns(size);
  for (size_t set = best.size() - 1; set != 0; set ^= 1U << last[set])
    columns[std::popcount(set) - 1] = last[set];
  return columns;
}

}  // namespace reclab
