#include "core/eigenmodes/defence.h"
#include "core/eigenmodes/defended_run.h"
#include "core/eigenmodes/linear.h"
#include "core/eigenmodes/parameters.h"
#include "core/eigenmodes/subject.h"
#include "core/eigenmodes/system.h"
#include "core/eigenmodes/views.h"
#include "core/figure/parts.h"
#include "core/numerics/thread_pool.h"
#include "core/training/rewinding.h"
#include "core/training/training.h"
#include "core/training/views.h"

namespace reclab::eigenmodes {
namespace {

constexpr int kFollowedModes = 3;

/// The leading moduli at each of `places`, which are gaps where `modes_at` finds none.
template <class ModesAt>
Plot leading_moduli(const Scene& scene, const Text& label, const std::vector<double>& places,
                    const ModesAt& modes_at) {
  Plot plot{{label}, {TR("|λ|")}};
  for (int index = 0; index < kFollowedModes; ++index)
    plot.series.push_back({TR("mode %1").arg(index), places.size() > 20 ? Mark::Line : Mark::LineAndPoints,
                           index, places, std::vector<double>(places.size(), NAN)});
  parallel_for(std::ssize(places), [&](int place) {
    yield_to(scene.stop);
    try {
      const Spectrum values = modes_at(place);
      for (size_t index = 0; index < std::min<size_t>(kFollowedModes, values.size()); ++index)
        plot.series[index].y[place] = std::abs(values[index]);
    } catch (const InputError&) {
      return;
    }
  });
  plot.series.push_back(level({{}, Mark::DashedLine, kMutedColour}, {places.front(), places.back()}, 1));
  return plot;
}

Spectrum values_at(const Passage& passage, int t, const std::stop_token& stop) {
  const Jacobian jacobian(*passage.dynamics, passage.states[t], t);
  return Modes(jacobian, stop).values();
}

Figure summary_view(const Scene& scene) {
  return gathered(TR("Modes and actuators"), scene,
                  {spectrum_view, actuators_view, ringing_view, gains_view, mode_view});
}

}  // namespace

Figure along_view(const Scene& scene) {
  const auto passage = passage_of(scene);
  const int steps = passage->dynamics->steps();
  const int most = passage->states.front().size() > 128 ? 6 : 100;
  std::vector<double> places;
  for (int t = 0; t < steps; t += (steps + most - 1) / most) places.push_back(t);
  const Plot plot = leading_moduli(scene, TR("step"), places, [&](int place) {
    return values_at(*passage, static_cast<int>(places[place]), scene.stop);
  });
  return {TR("The leading modes along the trajectory"),
          sample_provenance(scene),
          {{TR("Along the trajectory"), plot}}};
}

Figure checkpoints_view(const Scene& scene) {
  if (scene.run->earlier.empty()) throw InputError(TR("This run has no earlier checkpoints."));
  const std::vector<std::shared_ptr<const Checkpoint>> checkpoints = checkpoints_of(*scene.run);

  std::vector<double> places(checkpoints.size());
  std::ranges::transform(checkpoints, places.begin(), &Checkpoint::step);
  const int t = passage_of(scene)->dynamics->steps() / 2;
  Plot plot = leading_moduli(scene, TR("training step"), places, [&](int place) {
    Host host = host_of(scene);
    host.weights = checkpoints[place]->weights;
    if (checkpoints[place] != scene.run->latest) host.settings = checkpoints[place]->settings;
    const Passage passage(std::move(host), Split::Validation, scene.cursor.sample);
    return values_at(passage, passage.input_step(t), scene.stop);
  });
  mark_edits(*scene.run, plot);
  return {TR("The leading modes across checkpoints"),
          sample_provenance(scene),
          {{TR("Across checkpoints, at step %1").arg(t), plot}}};
}

Figure lyapunov_view(const Scene& scene) {
  const std::vector<double> exponents = lyapunov_exponents(*passage_of(scene)->dynamics, 6);
  Series bars{{}, Mark::Bars, 0};
  for (const double exponent : exponents) add_point(bars, static_cast<double>(bars.x.size()), exponent);
  return {
      TR("The leading Lyapunov exponents"),
      sample_provenance(scene),
      {{exponents.front() == -INFINITY
            ? TR("Lyapunov exponents: −∞, as a step forgets the whole state")
            : TR("Lyapunov exponents: the largest is %1").arg(brief(exponents.front())),
        Plot{category_axis(TR("direction"), static_cast<int>(exponents.size())), {TR("per step")}, {bars}}}}};
}

Figure defences_view(const Scene& scene) {
  const auto size = static_cast<int>(passage_of(scene)->states.front().size());
  const bool small = size <= 128;
  const int points = small ? 8 : 2;
  const Attack attack(analysis_settings(scene));
  const double set = analysis_settings(scene).real(kDamping);
  const double damping = set > 0 ? set : kTriedDamping;
  const DefenceBench bench(defensible_host(scene), attack, damping, Split::Validation, points);
  const double unit = bench.classifies() ? 100 : 1;
  const int least = std::max(attack.k, size / 64);
  Plot plot{{bench.classifies() ? TR("accuracy lost (points)") : TR("loss gained")},
            {TR("amplification removed (%)")}};
  int most = least;
  for (int index = 0; index < kDefences; ++index) {
    Series& line = plot.series.emplace_back(
        Series{defence_title(static_cast<Defence>(index)), Mark::LineAndPoints, index, {0}, {0}});
    for (int budget = least; budget <= std::max(least, std::min(size / 2, (small ? 4 : 1) * least));
         budget *= 2) {
      const Trial trial = bench.trial(static_cast<Defence>(index), most = budget);
      add_point(line, unit * trial.accuracy_lost, 100 * trial.amplification_removed);
    }
  }
  // The penalty has no budget, and needs further training, which is done here only where it is brief.
  if (small && scene.run->latest->step > 0 && scene.run->train_seconds < 20) {
    Run run = defended_run(scene, Remedy::Penalty);
    Training training(system(), run, Device::Cpu);
    while (!training.complete() && run.status != Status::Diverged) {
      yield_to(scene.stop);
      training.step();
    }
    Host penalised = defensible_host(scene);
    penalised.weights = run.latest->weights;
    const Trial trial = bench.trial(penalised);
    plot.series.push_back({TR("penalty"),
                           Mark::Points,
                           kMutedColour,
                           {unit * trial.accuracy_lost},
                           {100 * trial.amplification_removed}});
  }
  const Text title = (most > least ? TR("On %1 to %2 coordinates, γ = %3: up and left is better")
                                   : TR("On %1 coordinates, γ = %3: up and left is better"))
                         .arg(least)
                         .arg(most)
                         .arg(damping);
  return {
      TR("Amplification removed against accuracy lost"), samples_provenance(scene, points), {{title, plot}}};
}

Figure resolvent_view(const Scene& scene) {
  if (!scene.settings.has(kSubject) || scene.settings.choice<Subject>(kSubject) != Subject::Linear)
    throw InputError(TR("Only a linear system has a modulus that can be set."));
  const ResolventSweep sweep = sweep_modulus(host_of(scene), Split::Validation, scene.cursor.sample,
                                             {0.5, 0.8, 0.9, 0.95, 0.98, 0.99, 0.998});
  Plot plot{.x = {.label = TR("1/(1 − |λ|)"), .logarithmic = true},
            .y = {.label = TR("steady gain"), .logarithmic = true},
            .markers = {1 / (1 - scene.settings.real(kModulus))}};
  for (const Score score : {Score::Searched, Score::Right, Score::Random, Score::Original}) {
    Series& line = plot.series.emplace_back(
        Series{score_title(score), Mark::LineAndPoints, static_cast<int>(plot.series.size())});
    for (size_t i = 0; i < sweep.moduli.size(); ++i)
      add_point(line, 1 / (1 - sweep.moduli[i]), sweep.gains[static_cast<int>(score)][i]);
  }
  const std::vector<double>& best = sweep.gains.front();
  const double slope =
      resolvent_slope({sweep.moduli.begin() + 3, sweep.moduli.end()}, {best.begin() + 3, best.end()});
  return {TR("Gain against the nearness of |λ| to 1"),
          sample_provenance(scene),
          {{TR("Slope %1 from |λ| = 0.95 on").arg(brief(slope)), plot}}};
}

const std::vector<View>& mode_views() {
  static const std::vector<View> all{
      {"modes", TR("Modes and actuators"), summary_view},
      {"spectrum", TR("The Jacobian's spectrum"), spectrum_view},
      {"mode", TR("One mode"), mode_view},
      {"actuators", TR("The best actuators"), actuators_view},
      {"ringing", TR("The output under an injection"), ringing_view},
      {"gains", TR("Each score's gain at equal energy"), gains_view},
      {"modes-along", TR("The leading modes along the trajectory"), along_view},
      {"modes-across", TR("The leading modes across checkpoints"), checkpoints_view},
      {"fixed-points", TR("Fixed and slow points"), fixed_points_view},
      {"lyapunov", TR("The leading Lyapunov exponents"), lyapunov_view},
      {"kick", TR("A kicked path beside the undisturbed one"), kick_view},
      {"defences", TR("Amplification removed against accuracy lost"), defences_view}};
  return all;
}

}  // namespace reclab::eigenmodes
