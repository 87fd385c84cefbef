#include "core/oscillator/probe_model.h"

#include "core/numerics/vector_target.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/entrainment.h"
#include "core/oscillator/limit_cycle.h"
#include "core/oscillator/parameters.h"
#include "core/oscillator/reservoir.h"
#include "core/oscillator/stability.h"

namespace reclab::oscillator {
namespace {

Metrics probe_limit_cycle(const Cell& cell, uint64_t seed) {
  const Pair pair = free_pair(cell);
  const Settling settling = measure_settling(cell, pair);
  const Drift drift = measure_drift(cell, pair);
  Metrics metrics{{"diverged", settling.diverged},
                  {"cycle_radius", settling.radius},
                  {"radius_error", settling.radius_error},
                  {"amplitude", settling.amplitude},
                  {"period", settling.period},
                  {"drift_coefficient", drift.coefficient},
                  {"drift_zero", drift.zero},
                  {"phase_half_life", measure_phase_memory(cell, pair, 0.2, seed).half_life}};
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
          {"driven_phase_half_life", measure_phase_memory(cell, pair, 0, seed).half_life}};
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

class ProbeModel final : public Model {
 public:
  explicit ProbeModel(uint64_t seed) : seed_(seed) {}

  [[nodiscard]] int64_t training_samples() const override { return 0; }
  [[nodiscard]] std::string kernel() const override { return vector_target(); }

  // Those of every probe, so that under another probe a preset's checks are only not measured.
  std::vector<std::string> metric_names(const Settings& /*settings*/) override {
    return {"diverged",
            "cycle_radius",
            "radius_error",
            "amplitude",
            "period",
            "drift_coefficient",
            "drift_zero",
            "drift_by_radius",
            "phase_half_life",
            "slip",
            "locking_width",
            "locking_width_over_adler",
            "locking_width_undriven",
            "locking_width_doubling",
            "driven_phase_half_life",
            "euler_limit",
            "rk2_limit",
            "rk4_limit",
            "symplectic_limit",
            "euler_radius",
            "euler_radius_over_theory",
            "pairs_mse",
            "pairs_input_scale",
            "pairs_mse_by_delay",
            "tanh_mse",
            "tanh_input_scale",
            "tanh_mse_by_delay"};
  }

  Readings differentiate(std::span<const float> /*weights*/, const Settings& /*settings*/, int64_t /*step*/,
                         std::span<float> /*gradient*/) override {
    throw InputError(nothing_to_train());
  }

  Readings validate(std::span<const float> /*weights*/, const Settings& /*settings*/) override {
    throw InputError(nothing_to_train());
  }

  Evaluation evaluate(std::span<const float> /*weights*/, const Settings& settings,
                      const Monitor& monitor) override {
    if (!monitor(0)) throw Cancelled();
    return {settings, probe(settings, seed_)};
  }

 private:
  static Text nothing_to_train() { return TR("With task.kind = none there is nothing to train."); }

  uint64_t seed_;
};

}  // namespace

std::unique_ptr<Model> make_probe_model(uint64_t seed) { return std::make_unique<ProbeModel>(seed); }

}  // namespace reclab::oscillator
