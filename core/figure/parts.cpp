#include "core/figure/parts.h"

#include <fmt/core.h>
#include <set>
#include <utility>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/analysis/softmax.h"

namespace reclab {

Text brief(double value) { return Text::verbatim(fmt::format("{:.3g}", value)); }

int within(int value, int64_t count, const Text& what) {
  if (value >= 0 && value < count) return value;
  throw InputError(TR("%1 must be from 0 to %2, not %3.").arg(what).arg(count - 1).arg(value));
}

Axis category_axis(const Text& label, int count, const std::function<Text(int)>& name_of) {
  Axis axis{label, Range{-0.6, count - 0.4}};
  for (int k = 0; k < count; ++k) axis.ticks.push_back({static_cast<double>(k), name_of(k)});
  return axis;
}

Axis category_axis(const Text& label, int count) {
  return category_axis(label, count, [](int k) { return Text::verbatim(std::to_string(k)); });
}

std::vector<double> unit_edges(size_t count) {
  std::vector<double> edges(count + 1);
  std::iota(edges.begin(), edges.end(), -0.5);
  return edges;
}

Series stairs(Series series, const std::vector<double>& values) {
  for (size_t begin = 0, end = 0; begin < values.size(); begin = end) {
    end = begin + 1;
    while (end < values.size() && values[end] == values[begin]) ++end;
    series.x.insert(series.x.end(), {static_cast<double>(begin), static_cast<double>(end)});
    series.y.insert(series.y.end(), 2, values[begin]);
  }
  return series;
}

Series level(Series series, Range across, double at) {
  series.x = {across.low, across.high};
  series.y = {at, at};
  return series;
}

Series thinned(Series series, ptrdiff_t stretches) {
  const ptrdiff_t width = (std::ssize(series.y) + stretches - 1) / stretches;
  if (width <= 1) return series;
  const std::vector<double> x = std::exchange(series.x, {});
  const std::vector<double> y = std::exchange(series.y, {});
  for (auto begin = y.begin(); begin != y.end();) {
    const auto end = begin + std::min(width, y.end() - begin);
    const auto [least, greatest] = std::minmax_element(begin, end);
    for (const auto place : std::set{least, greatest}) add_point(series, x[place - y.begin()], *place);
    begin = end;
  }
  return series;
}

Series over_steps(Series series, const std::vector<double>& values) {
  series.y = values;
  series.x.resize(values.size());
  std::iota(series.x.begin(), series.x.end(), 0);
  return thinned(std::move(series), 400);
}

Series circle(double radius, Series series) {
  constexpr int kSides = 72;
  for (int i = 0; i <= kSides; ++i) {
    series.x.push_back(radius * std::cos(2 * std::numbers::pi * i / kSides));
    series.y.push_back(radius * std::sin(2 * std::numbers::pi * i / kSides));
  }
  return series;
}

double round_up(double value) {
  if (!(value > 0)) return 0;
  const double decade = std::pow(10, std::floor(std::log10(value)));
  for (const double rung : {1.0, 1.5, 2.0, 3.0, 5.0, 7.0}) {
    if (rung * decade >= value) return rung * decade;
  }
  return 10 * decade;
}

Panel class_probabilities(std::span<const float> outputs, int label,
                          const std::function<Text(int)>& name_of) {
  const int answer = prediction(outputs);
  if (answer == kNoPrediction) throw InputError(TR("The network diverged on this sample."));
  double total = 0;
  for (const float output : outputs) total += std::exp(output - outputs[answer]);
  Series others{TR("other classes"), Mark::Bars, 0};
  Series target{TR("target"), Mark::Bars, 1};
  for (int k = 0; k < std::ssize(outputs); ++k) {
    Series& bars = k == label ? target : others;
    bars.x.push_back(k);
    bars.y.push_back(std::exp(outputs[k] - outputs[answer]) / total);
  }
  return {(answer == label ? TR("Reads %1: right") : TR("Reads %1 for %2: wrong"))
              .arg(name_of(answer))
              .arg(name_of(label)),
          Plot{category_axis(TR("class"), static_cast<int>(outputs.size()), name_of),
               {TR("probability"), Range{0, 1}},
               {others, target}}};
}

Figure gathered(const Text& title, const Scene& scene, const std::vector<Draw>& parts) {
  Figure all{title};
  for (const Draw draw : parts) {
    const Figure part = draw(scene);
    if (all.panels.empty()) all.provenance = part.provenance;
    all.panels.insert(all.panels.end(), part.panels.begin(), part.panels.end());
  }
  all.columns = all.panels.size() > 1 ? 2 : 1;
  return all;
}

}  // namespace reclab
