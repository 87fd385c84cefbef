#include "core/oscillator/probe_model.h"

#include "core/oscillator/ensemble.h"
#include "core/oscillator/entrainment.h"
#include "core/oscillator/limit_cycle.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/reservoir.h"
#include "core/oscillator/stability.h"
#include "core/sequence/network.h"
#include "core/training/probe_model.h"

namespace reclab::oscillator {
namespace {

// A study would take an infinite score for a divergence.
double half_life_so_far(const PhaseMemory& memory) {
  return std::isinf(memory.half_life) ? memory.times.back() : memory.half_life;
}

Metrics probe_limit_cycle(const Cell& cell, uint64_t seed) {
  const Pair pair = free_pair(cell);
  const Settling settling = measure_settling(cell, pair);
  const Drift drift = measure_drift(cell, pair);
  Metrics metrics{{"diverged_starts", settling.diverged},
                  {"cycle_radius", settling.radius},
                  {"radius_error", settling.radius_error},
                  {"amplitude", settling.amplitude},
                  {"period", settling.period},
                  {"drift_coefficient", drift.coefficient},
                  {"drift_zero", drift.zero},
                  {"phase_half_life", half_life_so_far(measure_phase_memory(cell, pair, 0.2, seed))}};
  for (size_t i = 0; i < drift.radii.size(); ++i)
    metrics["drift_by_radius." + std::to_string(std::lround(100 * drift.radii[i]))] = drift.of_field[i];
  return metrics;
}

Metrics probe_forcing(const Cell& cell, uint64_t seed) {
  const Pair pair = free_pair(cell);
  const double strength = double{cell.drive_amplitude} / (pair.omega * pair.radius);
  const double width = locking_width(cell, pair, strength);
  return {{"slip", measure_slip(cell, pair, {strength}, {cell.drive_frequency / pair.omega}).front()},
          {"locking_width", width},
          {"locking_width_over_adler", width / adler_width(cell, strength)},
          {"locking_width_undriven", locking_width(cell, pair, 0)},
          {"locking_width_doubling", locking_width(cell, pair, 2 * strength) / width},
          {"driven_phase_half_life", half_life_so_far(measure_phase_memory(cell, pair, 0, seed))}};
}

Metrics probe_stability(Cell cell) {
  Metrics metrics;
  for (const Integrator integrator : kIntegrators)
    metrics[kIntegrator.choices[static_cast<size_t>(integrator)] + "_limit"] =
        rotation_limit(cell, integrator);
  cell.integrator = Integrator::Euler;
  const double radius = measure_settling(cell, free_pair(cell)).radius;
  metrics["euler_radius"] = radius;
  metrics["euler_radius_over_theory"] =
      radius /
      (cycle_radius(cell, Pair()) * std::sqrt(1 + double{cell.h} * cell.omega * cell.omega / cell.mu));
  return metrics;
}

Metrics probe_reservoir(const Cell& cell, int width, uint64_t seed) {
  Metrics metrics;
  const auto record = [&](const std::string& prefix, const Recall& recall) {
    metrics[prefix + "mse"] = recall.mean_error();
    metrics[prefix + "input_scale"] = recall.input_scale;
    for (int delay = 1; delay <= kLongestDelay; ++delay)
      metrics[prefix + "mse_by_delay." + std::to_string(delay)] = recall.errors[delay - 1];
  };
  record("pairs_", recall_of_pairs(cell, width, seed));
  record("tanh_", recall_of_tanh(width, seed));
  return metrics;
}

Metrics probe(const Settings& settings, uint64_t seed) {
  const Cell cell(settings);
  const std::string& name = settings.word(kProbe);
  if (name == "limit-cycle") return probe_limit_cycle(cell, seed);
  if (name == "forcing") return probe_forcing(cell, seed);
  if (name == "stability") return probe_stability(cell);
  return probe_reservoir(cell, reservoir_width(settings), seed);
}

}  // namespace

std::unique_ptr<Model> make_probe_model(const Settings& settings, uint64_t seed) {
  if (const std::string& cell = settings.word(sequence::kCellKind); cell != "oscillator")
    throw InputError(
        TR("The probes measure Van der Pol pairs, not network.cell = %1. Choose a task.kind for it.")
            .arg(cell));
  return reclab::make_probe_model(
      [seed](const Settings& tested) { return Evaluation{tested, probe(tested, seed)}; });
}

}  // namespace reclab::oscillator
