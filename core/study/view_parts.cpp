#include "core/study/view_parts.h"

#include <algorithm>

namespace reclab {

Figure study_figure(const StudyResults& results, const Text& title, const Text& split,
                    std::vector<Panel> panels) {
  Text provenance = TR("%1, %2 · %3 seeds").arg(results.study.base.name).arg(split).arg(results.study.seeds);
  if (!results.complete())
    provenance =
        TR("%1 · %2 of %3 runs done").arg(provenance).arg(results.runs_done).arg(results.runs_planned);
  if (!results.amendments.empty()) provenance = TR("%1 · amended afterwards").arg(provenance);
  const auto count = static_cast<double>(panels.size());
  return {title, provenance, std::move(panels),
          static_cast<int>(count <= 3 ? count : std::ceil(std::sqrt(count)))};
}

Axis axis_for(const Text& label, const std::vector<double>& values) {
  double lowest = HUGE_VAL;
  double highest = 0;
  for (const double value : values) {
    if (!std::isfinite(value)) continue;
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  return {.label = label, .logarithmic = lowest > 0 && highest > 30 * lowest};
}

std::string median_run(const Cell& cell, const std::string& metric) {
  std::vector<std::pair<double, const RunResult*>> ranked;
  for (const Trial& trial : cell.runs) {
    if (!trial.result) continue;
    const double value = trial.result->score(metric).value;
    ranked.emplace_back(std::isnan(value) ? HUGE_VAL : value, trial.result.get());
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first < b.first; });
  return ranked.empty() ? "" : ranked[ranked.size() / 2].second->file.string();
}

void add_point(Series& series, double x, double y, std::string link) {
  series.x.push_back(x);
  series.y.push_back(y);
  series.links.push_back(std::move(link));
}

void add_point(Series& series, double x, const Estimate& estimate, std::string link) {
  add_point(series, x, estimate.mean, std::move(link));
  series.low.push_back(estimate.interval.low);
  series.high.push_back(estimate.interval.high);
}

}  // namespace reclab
