#include <algorithm>
#include <ranges>

#include "core/oscillator/cloud.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/measurements.h"
#include "core/oscillator/turns.h"
#include "core/oscillator/view_parts.h"
#include "core/oscillator/views.h"
#include "core/training/views.h"

namespace reclab::oscillator {
namespace {

constexpr int kCloudColour = 0;
constexpr int kFirstPathColour = 1;

void append(Series& series, double x, double y) {
  series.x.push_back(x);
  series.y.push_back(y);
}

Series path_series(const std::vector<Path>& paths, size_t index) {
  return {paths[index].on_sample ? TR("on the sample") : Text(), Mark::Line,
          kFirstPathColour + static_cast<int>(index)};
}

Text paths_provenance(const Scene& scene) {
  return pair_provenance(scene, has_task(scene.settings) ? sample_provenance(scene) : describe_scene(scene));
}

Text unless_diverged(const std::vector<Path>& paths, const Text& title) {
  const auto lost = std::ranges::find(paths, true, &Path::diverged);
  return lost == paths.end() ? title : TR("Diverged at step %1").arg(lost->states.size());
}

/// A line for each path, of what `measure` makes of its states.
template <class Measure>
Plot paths_over_steps(const Scene& scene, const std::vector<Path>& paths, const Axis& y,
                      const Measure& measure) {
  Plot plot{step_axis(scene), y};
  for (size_t i = 0; i < paths.size(); ++i) {
    std::vector<double> values(paths[i].states.size());
    std::ranges::transform(paths[i].states, values.begin(), measure);
    plot.series.push_back(over_steps(path_series(paths, i), values));
  }
  return plot;
}

/// Arrows of one length, which show the direction of the undriven flow.
Series vector_field(const ChosenPair& chosen, double x_reach, double y_reach) {
  constexpr int kSide = 12;
  const auto centre = [](int place, double reach) {
    return static_cast<float>(((2 * place + 1.0) / kSide - 1) * reach);
  };
  Ensemble grid(chosen.cell);
  for (int i = 0; i < kSide * kSide; ++i)
    grid.add(chosen.pair, {centre(i % kSide, x_reach), centre(i / kSide, y_reach)});
  const std::vector<Point> velocities = grid.velocities();
  Series arrows{{}, Mark::Arrows, kMutedColour};
  for (int i = 0; i < grid.size(); ++i) {
    const double half = 0.54 / kSide / std::hypot(velocities[i].x / x_reach, velocities[i].y / y_reach);
    for (const double end : {-half, half})
      append(arrows, grid.state(i).x + end * velocities[i].x, grid.state(i).y + end * velocities[i].y);
  }
  return arrows;
}

/// At least `least`, with room along one axis for a sample's whole path, and for where a launch ends up.
double reach_of(const std::vector<Path>& paths, float Point::* axis, double least) {
  double reach = 0;
  for (const Path& path : paths) {
    if (path.diverged) continue;
    for (const Point state : path.states | std::views::drop(path.on_sample ? 0 : path.states.size() / 2))
      reach = std::max(reach, 1.05 * std::abs(state.*axis));
  }
  return reach > least ? round_up(reach) : least;
}

/// The middle and the spread of a layer's energies at each step.
Series layer_energies(const Scene& scene) {
  const auto sample = traced_sample(scene);
  const int pairs = sample->network.width / 2;
  const int steps = sample->network.task.steps;
  Series band{TR("layer: median, 10–90%"), Mark::Line, kCloudColour};
  for (int step = 0; step <= steps; step += steps / 250 + 1) {
    const float* state = &sample->trace.states[scene.cursor.layer][static_cast<size_t>(step) * 2 * pairs];
    std::vector<float> energies(pairs);
    for (int k = 0; k < pairs; ++k)
      energies[k] = (state[k] * state[k] + state[pairs + k] * state[pairs + k]) / 2;
    append(band, step, quantile(energies, 0.5));
    band.low.push_back(quantile(energies, 0.1));
    band.high.push_back(quantile(energies, 0.9));
  }
  return band;
}

std::vector<float> ratios_in_layer(const Scene& scene, int samples) {
  const auto task = task_of(scene);
  const sequence::Network network(scene.settings);
  const std::vector<float>& weights = scene.run->latest->weights;
  std::vector<float> ratios;
  for (int i = 0; i < samples; ++i) {
    const sequence::Trace traced = trace(network, weights, task->sequence(Split::Validation, i, 0));
    std::ranges::copy(radius_ratios(network, weights, traced, scene.cursor.layer),
                      std::back_inserter(ratios));
  }
  return ratios;
}

Panel radius_histogram(const std::vector<float>& ratios) {
  constexpr int kBins = 30;
  const double far = quantile(ratios, 0.995);
  if (!(far < 1e6)) throw InputError(TR("The radii have diverged. Lower the step h, or the gain μ."));
  const double width = round_up(std::max(far, 2.0)) / kBins;
  Series bars{{}, Mark::Bars, kCloudColour};
  for (int bin = 0; bin <= kBins; ++bin) append(bars, bin * width, 0);
  for (const float ratio : ratios)
    bars.y[std::lround(std::fmin(ratio / width, kBins))] += 100.0 / static_cast<double>(ratios.size());
  return {
      TR("Median r/R = %1; %2% of the time within %3% of R")
          .arg(brief(quantile(ratios, 0.5)))
          .arg(std::lround(100 * share_near_radius(ratios)))
          .arg(100 * kNearRadius),
      Plot{{TR("radius r/R"), Range{-width, (kBins + 1) * width}}, {TR("share of time (%)")}, {bars}, {1.0}}};
}

}  // namespace

Figure portrait_view(const Scene& scene) {
  const ChosenPair chosen = chosen_pair(scene);
  const int step = step_on_show(scene);
  const std::vector<Path> paths = paths_on_show(scene);
  const Cloud cloud = scene.cursor.cloud.states.empty() ? carried_on(scattered_cloud(chosen), chosen, step)
                                                        : scene.cursor.cloud;
  double x_reach = reach_of(paths, &Point::x, cloud.reach);
  double y_reach = reach_of(paths, &Point::y, cloud.reach);
  // A relaxation's jumps in y would squeeze its cycle into a sliver.
  const bool to_scale = chosen.cell.damping == Damping::Circular || y_reach <= x_reach;
  if (to_scale) x_reach = y_reach = std::max(x_reach, y_reach);

  Series specks{TR("cloud"), Mark::Specks, kCloudColour};
  for (const Point state : cloud.states) {
    if (!has_diverged(state)) append(specks, state.x, state.y);
  }
  Plot plot{.x = {TR("x"), Range{-x_reach, x_reach}},
            .y = {TR("y"), Range{-y_reach, y_reach}},
            .series = {vector_field(chosen, x_reach, y_reach),
                       circle(chosen.pair.radius, {TR("r = R"), Mark::DashedLine, kMutedColour})},
            .portrait = to_scale};
  const double angle_per_step = chosen.cell.h * chosen.pair.omega;
  const auto tail = static_cast<int>(std::fmin(std::fmax(2.5 * kTurn / angle_per_step, 100), 1500));
  std::vector<Series> heads;
  for (size_t i = 0; i < paths.size(); ++i) {
    const std::vector<Point>& states = paths[i].states;
    Series& line = plot.series.emplace_back(path_series(paths, i));
    // Chords across the cycle would only hide it.
    if (angle_per_step > 1) line.mark = Mark::Specks;
    const int head = std::min(step, static_cast<int>(states.size()) - 1);
    for (int t = std::max(0, head - tail); t <= head; ++t) append(line, states[t].x, states[t].y);
    if (head == step) heads.push_back({{}, Mark::Points, line.colour, {states[step].x}, {states[step].y}});
  }
  plot.series.push_back(specks);
  plot.series.insert(plot.series.end(), heads.begin(), heads.end());

  Text title = TR("ω = %1, μ = %2, R = %3")
                   .arg(brief(chosen.pair.omega))
                   .arg(brief(chosen.pair.mu))
                   .arg(brief(chosen.pair.radius));
  title = unless_diverged(paths, title);
  if (const size_t lost = cloud.states.size() - specks.x.size(); lost > 0)
    title = TR("Diverged: %1 of %2 states. Lower h or μ").arg(lost).arg(cloud.states.size());
  return {TR("Phase portrait at step %1").arg(step), paths_provenance(scene), {{title, plot}}};
}

Figure energy_view(const Scene& scene) {
  const std::vector<Path> paths = paths_on_show(scene);
  const Axis energy{.label = TR("E = r²/2"), .logarithmic = std::ranges::any_of(paths, &Path::diverged)};
  Plot plot =
      paths_over_steps(scene, paths, energy, [](Point state) { return std::pow(radius_of(state), 2) / 2; });
  if (has_task(scene.settings)) {
    plot.series.front().name = TR("pair %1").arg(scene.cursor.unit);
    plot.series.insert(plot.series.begin(), layer_energies(scene));
  }
  const double target = std::pow(chosen_pair(scene).pair.radius, 2) / 2;
  plot.series.push_back(
      {TR("R²/2"), Mark::DashedLine, kMutedColour, {0, plot.x.range->high}, {target, target}});
  return {TR("Energy over time"), paths_provenance(scene), {{unless_diverged(paths, TR("Energy")), plot}}};
}

Figure waveform_view(const Scene& scene) {
  const std::vector<Path> paths = paths_on_show(scene);
  return {TR("x over time"),
          paths_provenance(scene),
          {{unless_diverged(paths, TR("Waveform")),
            paths_over_steps(scene, paths, {TR("x")}, [](Point state) { return state.x; })}}};
}

Figure radius_view(const Scene& scene) {
  const Pair pair = chosen_pair(scene).pair;
  const Text title = TR("Distribution of the radius");
  if (has_task(scene.settings)) {
    const int samples = std::min(8, task_of(scene)->size(Split::Validation));
    return {title,
            TR("every pair of layer %1 · %2").arg(scene.cursor.layer).arg(samples_provenance(scene, samples)),
            {radius_histogram(ratios_in_layer(scene, samples))}};
  }
  std::vector<float> ratios;
  for (const Path& path : paths_on_show(scene)) {
    for (const Point state : path.states)
      ratios.push_back(static_cast<float>(radius_of(state) / pair.radius));
    ratios.insert(ratios.end(), last_step(scene.settings) + 1 - path.states.size(), std::nanf(""));
  }
  return {title, paths_provenance(scene), {radius_histogram(ratios)}};
}

}  // namespace reclab::oscillator
