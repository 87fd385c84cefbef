#include <algorithm>
#include <tuple>

#include "core/figure/memo.h"
#include "core/numerics/thread_pool.h"
#include "core/oscillator/ensemble.h"
#include "core/oscillator/entrainment.h"
#include "core/oscillator/limit_cycle.h"
#include "core/oscillator/reservoir.h"
#include "core/oscillator/stability.h"
#include "core/oscillator/subject.h"
#include "core/oscillator/view_parts.h"
#include "core/oscillator/views.h"
#include "core/training/views.h"

namespace reclab::oscillator {
namespace {

constexpr double kWidestAngle = 3.2;

Text probe_provenance(const Scene& scene) {
  const Cell cell(scene.settings);
  return pair_provenance(scene, TR("alone, %1 with h = %2 · %3")
                                    .arg(integrator_title(cell.integrator))
                                    .arg(cell.h)
                                    .arg(describe_scene(scene)));
}

/// The edges of cells about evenly spaced centres.
std::vector<double> edges_about(const std::vector<double>& centres) {
  const double half = (centres[1] - centres[0]) / 2;
  return evenly_spaced(centres.front() - half, centres.back() + half, static_cast<int>(centres.size()) + 1);
}

/// A plot that shows all of the map, and no more.
Plot plot_of(const Text& x, const Text& y, const HeatMap& map, std::vector<Series> series) {
  return {.x = {x, Range{map.x_edges.front(), map.x_edges.back()}},
          .y = {y, Range{map.y_edges.front(), map.y_edges.back()}},
          .series = std::move(series),
          .heat_map = map};
}

Text half_life_words(const PhaseMemory& memory) {
  if (std::isnan(memory.half_life)) return TR("diverged");
  return std::isinf(memory.half_life) ? TR("> %1").arg(brief(memory.times.back())) : brief(memory.half_life);
}

/// Every pair that the settings step with: the free one, or all of a layer.
Series pairs_in_use(const Scene& scene) {
  const auto [cell, pair] = chosen_pair(scene);
  std::vector<Pair> pairs{pair};
  if (has_task(scene.settings))
    pairs = pairs_of(sequence::Network(scene.settings), scene.run->latest->weights, scene.cursor.layer);
  Series points{{}, pairs.size() > 1 ? Mark::Specks : Mark::Points, 2};
  for (const Pair& used : pairs) {
    points.x.push_back(cell.h * used.omega);
    points.y.push_back(cell.h * used.mu);
  }
  return points;
}

}  // namespace

Figure drift_view(const Scene& scene) {
  const auto [cell, pair] = chosen_pair(scene);
  if (pair.mu == 0) throw InputError(TR("At μ = 0 a pair only rotates, so there is no drift to fit."));
  const Drift drift = measure_drift(cell, pair);
  const double unit = pair.mu * pair.radius * pair.radius;
  Series theory{TR("theory, C = ½"), Mark::DashedLine, kMutedColour,
                evenly_spaced(0, drift.radii.back(), 61)};
  Series fit{TR("fit"), Mark::Line, 0, theory.x};
  for (const double radius : theory.x) {
    theory.y.push_back(unit * drift_shape(cell, radius) / 2);
    fit.y.push_back(unit * drift_shape(cell, radius) * drift.coefficient);
  }
  Series measured{TR("measured"), Mark::Points, 1, drift.stepped_radii, drift.of_step};
  for (double& power : measured.y) power *= unit;
  const Text law = cell.damping == Damping::Circular ? TR("⟨Ė⟩ = Cμr²(1 − r²/R²) with C = %1")
                                                     : TR("⟨Ė⟩ = Cμr²(1 − r²/4R²) with C = %1");
  return {TR("Cycle-averaged drift of the energy"),
          probe_provenance(scene),
          {{std::isfinite(drift.coefficient) ? law.arg(brief(drift.coefficient)) : TR("Diverged in one step"),
            Plot{{TR("radius r/R"), Range{0, drift.radii.back()}},
                 {TR("⟨Ė⟩ per unit time")},
                 {fit, theory, measured}}}}};
}

Figure phase_memory_view(const Scene& scene) {
  constexpr std::array kNoises{0.0, 0.1, 0.2};
  const ChosenPair chosen = chosen_pair(scene);
  std::array<PhaseMemory, kNoises.size()> memories;
  parallel_for(kNoises.size(), [&](size_t i) {
    memories[i] = measure_phase_memory(chosen.cell, chosen.pair, kNoises[i], scene.run->seed);
  });
  Plot plot{{TR("time")}, {TR("⟨sin Δφ⟩, from Δφ = 90°"), Range{-0.25, 1.05}}};
  Text title = chosen.cell.drive_amplitude > 0 ? TR("Phase half-life under the drive: %1, %2, %3")
                                               : TR("Phase half-life: %1, %2, %3");
  for (size_t i = 0; i < kNoises.size(); ++i) {
    plot.series.push_back({i == 0 ? TR("no noise") : TR("noise %1 R").arg(kNoises[i]), Mark::Line,
                           static_cast<int>(i), memories[i].times, memories[i].kept});
    title = title.arg(half_life_words(memories[i]));
  }
  return {
      TR("How long a phase difference survives noise and drive"), probe_provenance(scene), {{title, plot}}};
}

Figure entrainment_view(const Scene& scene) {
  const ChosenPair chosen = chosen_pair(scene);
  const Cell& cell = chosen.cell;
  const Pair& pair = chosen.pair;
  const std::vector<double> strengths = evenly_spaced(0, 0.62, 32);
  const std::vector<double> frequencies = evenly_spaced(0.5, 1.5, 81);
  static Memo<std::tuple<Integrator, Damping, float, float, float, float>, std::vector<double>> maps;
  const auto slip = maps.get({cell.integrator, cell.damping, cell.h, pair.omega, pair.mu, pair.radius},
                             [&] { return measure_slip(cell, pair, strengths, frequencies); });
  if (std::ranges::none_of(*slip, [](double value) { return std::isfinite(value); }))
    throw InputError(TR("Under every drive this pair diverges, or turns too slowly to be timed."));

  const double strength = cell.drive_amplitude / (pair.omega * pair.radius);
  const double frequency = cell.drive_frequency / pair.omega;
  const double edge = adler_width(cell, strengths.back()) / 2;
  const Plot map = plot_of(TR("drive frequency Ω/ω"), TR("drive strength A/ωR"),
                           {edges_about(frequencies),
                            edges_about(strengths),
                            *slip,
                            ColourMap::Diverging,
                            {TR("slip (0 is locked)"), Range{-0.3, 0.3}}},
                           {{TR("Adler's edge"),
                             Mark::DashedLine,
                             kMutedColour,
                             {1 - edge, 1, 1 + edge},
                             {strengths.back(), 0, strengths.back()}},
                            {TR("your drive"), Mark::Points, 2, {frequency}, {strength}}});
  const Plot slice{{map.x.label, Range{frequencies.front(), frequencies.back()}},
                   {TR("slip: (frequency − Ω)/ω")},
                   {{{}, Mark::Line, 0, frequencies, measure_slip(cell, pair, {strength}, frequencies)}},
                   {frequency}};
  const double own_slip = measure_slip(cell, pair, {strength}, {frequency}).front();
  const Text verdict = strength == 0                         ? TR("With no drive")
                       : std::isnan(own_slip)                ? TR("At A = %1: diverged, or too slow to time")
                       : std::abs(own_slip) < kLockTolerance ? TR("At A = %1: locked to Ω = %2")
                                                             : TR("At A = %1: slips past Ω = %2");
  return {TR("Entrainment by a sinusoidal drive"),
          probe_provenance(scene),
          {{TR("Arnold tongue"), map}, {verdict.arg(cell.drive_amplitude).arg(cell.drive_frequency), slice}}};
}

Figure stability_view(const Scene& scene) {
  const Cell cell = chosen_pair(scene).cell;
  const std::vector<double> angles = evenly_spaced(0.025, kWidestAngle - 0.025, 64);
  const std::vector<double> gains = evenly_spaced(0.025, 1.975, 40);
  static Memo<std::pair<Integrator, Damping>, std::vector<double>, 2 * kIntegrators.size()> maps;
  Figure figure{TR("Where each integrator keeps the cycle"),
                TR("a pair alone, 800 steps from its cycle; grey has diverged, and dots are in use · %1")
                    .arg(describe_scene(scene)),
                {},
                2};
  for (const Integrator integrator : kIntegrators) {
    const auto radii =
        maps.get({integrator, cell.damping}, [&] { return settled_radii(cell, integrator, gains, angles); });
    const bool in_use = integrator == cell.integrator;
    const HeatMap map{edges_about(angles),
                      edges_about(gains),
                      *radii,
                      ColourMap::Diverging,
                      {TR("settled ÷ true radius"), Range{0, 2}}};
    figure.panels.push_back({(in_use ? TR("%1 (in use)") : TR("%1")).arg(integrator_title(integrator)),
                             plot_of(TR("hω"), TR("hμ"), map, {pairs_in_use(scene)})});
  }
  return figure;
}

Figure rotation_view(const Scene& scene) {
  const auto [cell, pair] = chosen_pair(scene);
  const std::vector<double> angles = evenly_spaced(0, kWidestAngle, 321);
  Plot plot{{TR("hω"), Range{0, kWidestAngle}},
            {TR("growth per step |λ|"), Range{0.4, 2}},
            {},
            {cell.h * pair.omega}};
  for (const Integrator integrator : kIntegrators) {
    plot.series.push_back({integrator_title(integrator), Mark::Line, static_cast<int>(integrator), angles,
                           rotation_growth(cell, integrator, angles)});
  }
  return {TR("What each integrator does to a pure rotation"),
          TR("a pair alone, at μ = 0 · %1").arg(describe_scene(scene)),
          {{TR("A pure rotation grows where |λ| > 1"), plot}}};
}

Figure reservoir_view(const Scene& scene) {
  const Cell cell = chosen_pair(scene).cell;
  const int width = reservoir_width(scene.settings);
  const uint64_t seed = scene.run->seed;
  static Memo<std::pair<Settings, uint64_t>, Recall> of_pairs;
  static Memo<std::pair<int, uint64_t>, Recall> of_tanh;
  const auto pairs = of_pairs.get({scene.settings, seed}, [&] { return recall_of_pairs(cell, width, seed); });
  const auto tanh = of_tanh.get({width, seed}, [&] { return recall_of_tanh(width, seed); });
  const std::vector<double> delays = evenly_spaced(1, kLongestDelay, kLongestDelay);
  const Plot plot{{TR("delay (steps)")},
                  {TR("squared error on test steps")},
                  {{TR("%1 pairs").arg(width / 2), Mark::LineAndPoints, 0, delays, pairs->errors},
                   {TR("%1 tanh units").arg(width), Mark::LineAndPoints, 1, delays, tanh->errors},
                   {TR("guessing"), Mark::DashedLine, kMutedColour, {1, kLongestDelay}, {1, 1}}}};
  const Text mean = std::isnan(pairs->mean_error()) ? TR("diverged") : brief(pairs->mean_error());
  return {TR("Recall by untrained layers"),
          TR("white noise; input scales %1 (pairs) and %2 (tanh), chosen on validation steps · %3")
              .arg(pairs->input_scale)
              .arg(tanh->input_scale)
              .arg(describe_scene(scene)),
          {{TR("Mean error: pairs %1, tanh %2").arg(mean).arg(brief(tanh->mean_error())), plot}}};
}

}  // namespace reclab::oscillator
