#include "core/oscillator/subject.h"

#include <algorithm>

#include "core/oscillator/ensemble.h"
#include "core/sequence/sample_on_show.h"

namespace reclab::oscillator {
namespace {

Path until_divergence(std::vector<Point> states, bool on_sample) {
  const auto end = std::ranges::find_if(states, has_diverged);
  const bool diverged = end != states.end();
  states.erase(end, states.end());
  return {std::move(states), diverged, on_sample};
}

}  // namespace

bool has_pairs(const Settings& settings) {
  return !has_task(settings) ||
         settings.choice<sequence::CellKind>(sequence::kCellKind) == sequence::CellKind::Oscillator;
}

int last_step(const Settings& settings) { return task_shape(settings).steps; }

int step_on_show(const Scene& scene) {
  return within(scene.cursor.time, last_step(scene.settings) + 1, TR("The time"));
}

int chosen_layer(const Scene& scene) {
  return within(scene.cursor.layer, scene.settings.integer(sequence::kLayers), TR("The layer"));
}

ChosenPair chosen_pair(const Scene& scene) {
  const Cell cell(scene.settings);
  if (!has_task(scene.settings)) return {cell, free_pair(cell)};
  const sequence::Network network(scene.settings);
  if (!has_pairs(scene.settings)) {
    throw InputError(TR("This view is of a Van der Pol pair and its limit cycle, and the %1 has neither.")
                         .arg(sequence::cell_title(network.kind)));
  }
  const std::vector<Pair> pairs = pairs_of(network, scene.run->latest->weights, chosen_layer(scene));
  ChosenPair chosen{cell, pairs[within(scene.cursor.unit, std::ssize(pairs), TR("The unit"))]};
  if (scene.cursor.layer > 0) chosen.cell.drive_amplitude = 0;
  return chosen;
}

std::shared_ptr<const SequenceTask> task_of(const Scene& scene) {
  if (!has_task(scene.settings)) throw InputError(TR("This view is of a network, and task.kind is none."));
  static Memo<std::pair<Settings, uint64_t>, std::shared_ptr<const SequenceTask>> tasks;
  Settings fixed = scene.settings;
  for (const Parameter* parameter : parameters_of(fixed.schema())) {
    if (parameter->change == Change::Live && !parameter->is_path()) fixed.set(*parameter, parameter->initial);
  }
  return *tasks.get({fixed, scene.run->seed}, [&] { return open_task(fixed, scene.run->seed); });
}

std::shared_ptr<const TracedSample> traced_sample(const Scene& scene) {
  static Memo<sequence::SampleKey, TracedSample, 6> samples;
  return samples.get(sequence::sample_key(scene), [&] {
    TracedSample sample{sequence::Network(scene.settings),
                        sequence::sample_on_show(*task_of(scene), scene.cursor)};
    sample.trace = sequence::trace(sample.network, scene.run->latest->weights, sample.sequence);
    return sample;
  });
}

std::vector<Path> paths_on_show(const Scene& scene) {
  const auto [cell, pair] = chosen_pair(scene);
  std::vector<Path> paths;
  std::vector<Point> starts = scene.cursor.launches;
  if (has_task(scene.settings)) {
    const auto sample = traced_sample(scene);
    const std::vector<float>& layer = sample->trace.states[scene.cursor.layer];
    const int width = sample->network.width;
    std::vector<Point> states;
    for (size_t x_at = scene.cursor.unit; x_at < layer.size(); x_at += width)
      states.push_back({layer[x_at], layer[x_at + width / 2]});
    paths.push_back(until_divergence(std::move(states), true));
  } else if (starts.empty()) {
    starts = {on_circle(0.1 * cycle_radius(cell, pair), 0), on_circle(-1.6 * cycle_radius(cell, pair), 0)};
  }
  if (starts.empty()) return paths;
  for (std::vector<Point>& states : paths_from(cell, pair, starts, last_step(scene.settings)))
    paths.push_back(until_divergence(std::move(states), false));
  return paths;
}

}  // namespace reclab::oscillator
